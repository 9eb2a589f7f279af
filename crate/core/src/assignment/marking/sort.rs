//! What some texts hold: assignments, whole hand-ins, and strays that cannot be marked.

use crate::{
    Error, Fact, Result,
    assignment::{
        Assignment,
        code::Unreadable,
        find::{self, Found, Whole},
        folded,
    },
    fact,
    text::{
        self, Input,
        envelope::has_hand_in,
        escape::excerpt,
        table::{self, NAME_HEADINGS, Row, SEPARATORS, column_with},
    },
};

const MOST_HAND_INS: usize = 2000;

/// A text after its name, such as its file's.
pub type Source = (String, String);

/// The page stores these, so their names can never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum StrayCause {
    Damaged,
    LaterVersion,
    OtherAssignment,
    EmptyRow,
    EmptySource,
}

/// A place where a hand-in for this assignment should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Stray {
    pub cause: StrayCause,
    pub source: String,
    pub line: usize,
    /// Empty if it is not known.
    pub name: String,
}

impl Stray {
    /// Whether a later hand-in under this name is the one that was cut short or left out.
    pub fn is_mended_by(&self, name: &str) -> bool {
        matches!(self.cause, StrayCause::Damaged | StrayCause::EmptyRow) && folded(&self.name) == folded(name)
    }

    pub fn fact(&self) -> Fact {
        let (source, line, name) = (&self.source, self.line, &self.name);
        match self.cause {
            StrayCause::Damaged => fact!(MarkingDamaged { source, line, named: !name.is_empty(), name }),
            StrayCause::LaterVersion => fact!(MarkingFromLaterVersion { source, line }),
            StrayCause::OtherAssignment => fact!(MarkingOtherAssignment { source, line, name }),
            StrayCause::EmptyRow if name.is_empty() => fact!(MarkingEmptyRow { source, line }),
            StrayCause::EmptyRow => fact!(MarkingEmptyRowOf { source, line, name: excerpt(name) }),
            StrayCause::EmptySource => fact!(MarkingNoneInSource { source }),
        }
    }
}

pub(super) struct Placed {
    pub source: String,
    pub line: usize,
    pub name: String,
    pub whole: Whole,
}

impl Placed {
    /// What it is to the marking of an assignment, unless it is for that one.
    pub fn stray_for(&self, id: &str) -> Option<Stray> {
        let (source, line, name) = (self.source.clone(), self.line, self.name.clone());
        (self.whole.hand_in.assignment != id).then_some(Stray {
            cause: StrayCause::OtherAssignment,
            source,
            line,
            name,
        })
    }
}

/// All that is or should be a hand-in, in order, but for strays that a later one mends.
pub(super) fn gather(sources: &[Source]) -> Result<Vec<std::result::Result<Placed, Stray>>> {
    let (mut all, mut count) = (Vec::<std::result::Result<Placed, Stray>>::new(), 0);
    for (source, text) in sources {
        text::check_bytes(text.len() as u64)?;
        let stray = |cause, line, name| Err(Stray { cause, source: source.clone(), line, name });
        let before = count;
        for Found { line, name, whole } in find::hand_ins(text) {
            count += 1;
            if count > MOST_HAND_INS {
                return Err(Error::Limit(fact!(MarkingTooMany { most: MOST_HAND_INS })));
            }
            if whole.is_ok() {
                all.retain(|it| !it.as_ref().is_err_and(|stray| stray.is_mended_by(&name)));
            }
            all.push(match whole {
                Ok(whole) => Ok(Placed { source: source.clone(), line, name, whole }),
                Err(Unreadable::Damaged) => stray(StrayCause::Damaged, line, name),
                Err(Unreadable::LaterVersion) => stray(StrayCause::LaterVersion, line, name),
            });
        }
        // The assignment's own link may lie among its hand-ins.
        if count == before && !Assignment::find(text).any(|found| found.is_ok()) {
            all.push(stray(StrayCause::EmptySource, 1, String::new()));
        }
        all.extend(empty_rows(text).into_iter().map(|(line, name)| stray(StrayCause::EmptyRow, line, name)));
    }
    Ok(all)
}

/// Where hand-ins are a column of a table, as a form collects them: the line and name of each row that has none.
fn empty_rows(text: &str) -> Vec<(usize, String)> {
    let (input, is_missing) =
        (Input::new(text), |row: &Row| !row.fields.iter().any(|field| has_hand_in(field)));
    let is_head = |row: &Row| {
        row.fields.len() > 1 && is_missing(row) && column_with(&row.fields, NAME_HEADINGS).is_some()
    };
    let head = |separator| table::rows(&input, separator).take(5).find(is_head).map(|head| (separator, head));
    let Some((separator, head)) = SEPARATORS.into_iter().find_map(head) else { return Vec::new() };
    let tables = table::tables(&input, separator, head.fields.len(), &|row| row.fields == head.fields);
    let rows = || tables.iter().filter(|table| table.head.is_some()).flat_map(|table| &table.rows);
    if rows().all(|row| row.fields.len() != head.fields.len() || is_missing(row)) {
        return Vec::new();
    }
    let names = column_with(&head.fields, NAME_HEADINGS);
    rows().filter(|row| is_missing(row)).map(|row| (row.line, row.get(names).unwrap_or("").into())).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify))]
pub struct Received {
    /// The id of its assignment.
    pub pile: String,
    pub name: String,
    /// As [`Student::key`](super::Student::key).
    pub key: String,
    /// A fragment that holds it, and nothing else of its text.
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Sorted {
    /// The id of the assignment that the texts are about.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub pile: Option<String>,
    /// The id and code of each assignment in the texts.
    pub assignments: Vec<(String, String)>,
    pub hand_ins: Vec<Received>,
    pub strays: Vec<Stray>,
}

/// Takes texts apart, for a caller that keeps a pile for each assignment. They are about `pile` if that is given, and
/// otherwise about the assignment with most hand-ins in them.
pub fn sort(sources: &[Source], pile: Option<String>) -> Result<Sorted> {
    let gathered = gather(sources)?;
    let received = |Placed { name, whole, .. }: &Placed| Received {
        pile: whole.hand_in.assignment.clone(),
        name: name.clone(),
        key: whole.key.clone(),
        link: whole.link.clone(),
    };
    let hand_ins = Vec::from_iter(gathered.iter().flatten().map(received));
    let found = sources.iter().flat_map(|(_, text)| Assignment::find(text).flatten());
    let assignments =
        found.map(|set| Ok((set.id()?.to_string(), set.code()?))).collect::<Result<Vec<_>>>()?;
    // Of equals the last is taken, so an assignment that came along wins.
    let ids = hand_ins.iter().map(|it| &it.pile).chain(assignments.iter().map(|(id, _)| id));
    let pile =
        pile.or_else(|| ids.max_by_key(|&id| hand_ins.iter().filter(|it| it.pile == *id).count()).cloned());
    let strays = gathered
        .into_iter()
        .filter_map(|it| it.map_or_else(Some, |it| it.stray_for(pile.as_ref()?)))
        .collect();
    Ok(Sorted { pile, assignments, hand_ins, strays })
}
