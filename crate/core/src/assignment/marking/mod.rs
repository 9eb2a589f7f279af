//! A whole class's hand-ins, marked afresh. One that cannot be marked is named, and the rest go on.
//!
//! ```text
//! texts ── sort ──▶ hand-ins ── marks ──▶ students ── sheet ──▶ a table and its files
//!                                  class list ▲ rulings
//! ```

mod class;
mod marker;
mod names;
mod sheet;
mod sort;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, ops::Deref};

pub use class::{Roll, roll};
pub use marker::Marker;
pub use sort::{Received, Sorted, Source, Stray, StrayCause, sort};

use self::{class::Class, names::Namer, sheet::Sheet, sort::Placed};
use super::{Assignment, Mark, Outcome, Question, folded};
use crate::{Error, Fact, Result, Work, fact};

const MOST_POINTS: usize = 100;

/// What the teacher has decided. One about a hand-in or an answer that is not there is let be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Deserialize, tsify::Tsify),
    serde(default),
    tsify(hashmap_as_object)
)]
pub struct Rulings {
    /// An answer's points, by its mark's key.
    pub points: BTreeMap<String, usize>,
    /// What a task is worth in place of 1, by its number.
    pub worth: BTreeMap<String, usize>,
    /// Whose a hand-in is, by its key: a pupil's name, or an empty text for nobody on the list.
    pub pupils: BTreeMap<String, String>,
    /// The keys of hand-ins that count in place of the latest. Of two that are one pupil's, the last does.
    pub counted: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Deserialize, tsify::Tsify),
    serde(default, rename_all = "camelCase")
)]
pub struct Teacher {
    /// As it was typed or exported.
    pub class_list: String,
    pub rulings: Rulings,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Marking {
    /// Each task's question, in a word or three.
    pub questions: Vec<Fact>,
    /// Each task's points.
    pub worth: Vec<usize>,
    /// Their sum. A written task is in it once it has been given a worth, or one of its answers a score.
    pub out_of: usize,
    /// One for each different hand-in: the class list's in its order, and the others in that of their names.
    pub students: Vec<Student>,
    /// The pupils on the list who have no hand-in.
    pub missing: Vec<String>,
    /// The lines of the list that name no pupil, other than headings.
    pub passed_over: Vec<String>,
    /// The commonest first.
    pub mistakes: Vec<UsualMistake>,
    /// What was cut short, doubled, for another assignment or not on the list, a sentence each.
    pub problems: Vec<Fact>,
    /// Those of the problems that the students' rows do not show.
    pub unseen: Vec<Fact>,
    /// The marks as rows for a spreadsheet, the head first.
    pub table: Vec<Vec<String>>,
    /// That table as a file for a gradebook.
    pub csv: String,
    /// That table as a file for Excel.
    #[cfg_attr(
        feature = "wire",
        serde(serialize_with = "as_bytes"),
        tsify(type = "Uint8Array<ArrayBuffer>")
    )]
    pub excel: Vec<u8>,
}

#[cfg(feature = "wire")]
fn as_bytes<S: serde::Serializer>(bytes: &[u8], serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Student {
    /// No other has it: a second, different hand-in under one name is `Sam (2)`.
    pub name: String,
    /// The name as the student typed it.
    pub signed: String,
    /// The hand-in's, for rulings.
    pub key: String,
    /// Who on the class list it is from.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub pupil: Option<String>,
    /// While the teacher has yet to say whose it is: the likeliest pupils, if any.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub maybe: Option<Vec<String>>,
    /// Of one pupil's hand-ins, only one counts.
    pub is_counted: bool,
    /// The sum of the points.
    pub right: usize,
    /// Written answers that the total still waits for.
    pub unscored: usize,
    pub marks: Vec<Scored>,
}

/// A mark, and what it comes to after any ruling.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Scored {
    #[cfg_attr(feature = "wire", serde(flatten))]
    pub mark: Mark,
    /// The same for this answer in any hand-in under this name. Rulings are stored under it, so it can never change.
    pub key: String,
    /// Nothing for no answer, or for a written one that has no score yet.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub points: Option<usize>,
    /// Whether the teacher gave the points.
    pub is_ruled: bool,
}

impl Deref for Scored {
    type Target = Mark;

    fn deref(&self) -> &Mark {
        &self.mark
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify))]
pub struct UsualMistake {
    /// The task's number, from 1.
    pub task: usize,
    pub mistake: Fact,
    pub names: Vec<String>,
}

/// Marks every hand-in in some texts. A later one is taken to have been handed in later.
pub fn mark_all(
    assignment: &Assignment,
    sources: &[Source],
    teacher: &Teacher,
    work: &Work,
) -> Result<Marking> {
    Marker::default().mark_all(assignment, sources, teacher, work)
}

/// A marked hand-in, and its place among all that was gathered.
struct Entry<'a> {
    place: usize,
    placed: &'a Placed,
    student: Student,
}

/// Whose hand-ins they are: a row of the class list, or else a folded name.
type Owner = std::result::Result<usize, String>;

/// Each with the place of what it is about, and whether a student's row shows it too.
type Problems = Vec<(usize, Fact, bool)>;

impl Marker {
    /// [`mark_all`], which is quick for the hand-ins that it has marked before.
    pub fn mark_all(
        &mut self,
        assignment: &Assignment,
        sources: &[Source],
        Teacher { class_list, rulings }: &Teacher,
        work: &Work,
    ) -> Result<Marking> {
        let (class, id) = (Class::read(class_list)?, assignment.id()?.to_string());
        let (worth, gathered) = (worth(assignment, rulings)?, sort::gather(sources)?);
        let (mut by_owner, mut problems) = (BTreeMap::<Owner, Vec<Entry>>::new(), Problems::new());
        for (place, item) in gathered.iter().enumerate() {
            work.checkpoint(fact!(Marking), place as f64 / gathered.len() as f64)?;
            let mut note = |problem| problems.push((place, problem, false));
            let placed = match item.as_ref().map(|placed| (placed, placed.stray_for(&id))) {
                Ok((placed, None)) => placed,
                Ok((_, Some(ref stray))) | Err(&ref stray) => {
                    note(stray.fact());
                    continue;
                }
            };
            let Placed { source, line, name, whole } = placed;
            if by_owner.values().flatten().any(|known| known.student.key == whole.key) {
                note(fact!(MarkingTwice { source, line: *line, name }));
            } else if let Some(marks) = self.marks(assignment, name, whole, work)? {
                let (owner, maybe) = owner(placed, &class, rulings);
                let student = Student { maybe, ..scored(placed, marks, &worth, rulings, &mut note) };
                by_owner.entry(owner).or_default().push(Entry { place, placed, student });
            } else {
                note(fact!(MarkingOtherBoards { name }));
            }
        }

        let is_missing = |(at, _): &(usize, _)| !by_owner.contains_key(&Ok(*at));
        let missing =
            class.pupils.iter().enumerate().filter(is_missing).map(|(_, it)| it.name.clone()).collect();
        let mut students = named(by_owner, &class, rulings, &mut problems);
        let counts = |&task: &usize| {
            assignment.tasks[task].question != Question::Explain
                || rulings.worth.contains_key(&(task + 1).to_string())
                || students.iter().any(|student| student.marks[task].is_ruled)
        };
        let counting = Vec::from_iter((0..worth.len()).filter(counts));
        for Student { unscored, marks, .. } in &mut students {
            let waits = |mark: &&Scored| mark.outcome == Outcome::Written && !mark.is_ruled;
            *unscored = counting.iter().map(|&task| &marks[task]).filter(waits).count();
        }

        problems.sort_by_key(|(place, ..)| *place);
        let marking = Marking {
            questions: assignment.each(|task| Ok(task.wording()?.label))?,
            out_of: counting.iter().map(|&task| worth[task]).sum(),
            mistakes: usual_mistakes(&students),
            unseen: problems.iter().filter(|(.., is_shown)| !is_shown).map(|it| it.1.clone()).collect(),
            problems: problems.into_iter().map(|(_, problem, _)| problem).collect(),
            worth,
            students,
            missing,
            passed_over: class.passed_over.clone(),
            ..Marking::default()
        };
        let sheet = Sheet::of(&marking, &class);
        Ok(Marking { csv: sheet.csv(), excel: sheet.excel(), table: sheet.table(), ..marking })
    }
}

fn worth(assignment: &Assignment, rulings: &Rulings) -> Result<Vec<usize>> {
    let mut worth = vec![1; assignment.tasks.len()];
    for (task, &points) in &rulings.worth {
        let at = (0..worth.len()).find(|at| (at + 1).to_string() == *task);
        let at = at.ok_or_else(|| Error::Input(fact!(RulingNoSuchTask { task, count: worth.len() })))?;
        if points > MOST_POINTS {
            return Err(Error::Limit(fact!(RulingTooManyPoints { most: MOST_POINTS })));
        }
        worth[at] = points;
    }
    Ok(worth)
}

/// Gives [`Student::maybe`] too. A ruling that names somebody who has left the list no longer settles anything.
fn owner(placed: &Placed, class: &Class, rulings: &Rulings) -> (Owner, Option<Vec<String>>) {
    let (nobody, ruled) = (Err(folded(&placed.name)), rulings.pupils.get(&placed.whole.key));
    if class.pupils.is_empty() || ruled.is_some_and(String::is_empty) {
        return (nobody, None);
    }
    let ruled = class.pupils.iter().position(|pupil| Some(&pupil.name) == ruled);
    match ruled.map_or_else(|| class.find(&placed.name), Ok) {
        Ok(at) => (Ok(at), None),
        Err(maybe) => (nobody, Some(maybe.into_iter().map(|at| class.pupils[at].name.clone()).collect())),
    }
}

fn scored(
    Placed { name, whole, .. }: &Placed,
    marks: Vec<Mark>,
    worth: &[usize],
    rulings: &Rulings,
    note: &mut dyn FnMut(Fact),
) -> Student {
    let score = |(at, mark): (usize, Mark)| {
        let (task, worth) = (at + 1, worth[at]);
        let key = format!("{}/{task}/{:08x}", folded(name), whole.sums.get(at).unwrap_or(&0));
        let ruled = rulings.points.get(&key).copied();
        if let Some(points) = ruled.filter(|&points| points > worth) {
            note(fact!(RulingOverWorth { name, task, points, worth }));
        }
        let own = match mark.outcome {
            Outcome::Right => Some(worth),
            Outcome::Wrong | Outcome::GaveUp => Some(0),
            Outcome::Blank | Outcome::Written => None,
        };
        Scored { mark, key, points: ruled.map(|it| it.min(worth)).or(own), is_ruled: ruled.is_some() }
    };
    let marks = Vec::from_iter(marks.into_iter().enumerate().map(score));
    Student {
        name: name.clone(),
        signed: name.clone(),
        key: whole.key.clone(),
        pupil: None,
        maybe: None,
        is_counted: false,
        right: marks.iter().filter_map(|mark| mark.points).sum(),
        unscored: 0,
        marks,
    }
}

/// Picks the hand-in that counts for each owner, and gives every one a name of its own.
fn named(
    by_owner: BTreeMap<Owner, Vec<Entry>>,
    class: &Class,
    rulings: &Rulings,
    problems: &mut Problems,
) -> Vec<Student> {
    let signed = by_owner.values().flatten().map(|entry| &entry.placed.name);
    let mut namer = Namer::new(class.pupils.iter().map(|pupil| &pupil.name).chain(signed));
    // A pupil's name is only ever on the hand-in that counts for them.
    class.pupils.iter().for_each(|pupil| drop(namer.name(&pupil.name)));
    let mut students = Vec::new();
    for (owner, entries) in by_owner {
        let pupil = owner.ok().map(|at| &class.pupils[at].name);
        let picked = |entry: &Entry| rulings.counted.iter().rposition(|key| *key == entry.student.key);
        let counted = (0..entries.len()).max_by_key(|&at| picked(&entries[at]));
        let first = students.len();
        for (at, Entry { place, placed, student }) in entries.into_iter().enumerate() {
            let (is_counted, signed) = (Some(at) == counted, &student.signed);
            let name = match pupil {
                Some(pupil) if is_counted => pupil.clone(),
                _ => namer.name(pupil.unwrap_or(signed)),
            };
            let (source, line) = (&placed.source, placed.line);
            let differs =
                (at > 0).then(|| fact!(MarkingDiffers { source, line, name: signed, renamed: &name }));
            let doubt = student.maybe.clone().map(|pupils| match pupils.is_empty() {
                true => fact!(MarkingNotListed { name: &name }),
                false => fact!(MarkingDoubtful { name: &name, pupils }),
            });
            problems.extend([differs, doubt].into_iter().flatten().map(|problem| (place, problem, true)));
            students.push(Student { name, pupil: pupil.cloned(), is_counted, ..student });
        }
        students[first..].sort_by_key(|student| pupil.is_some() && !student.is_counted);
    }
    students
}

fn usual_mistakes(students: &[Student]) -> Vec<UsualMistake> {
    let mut all: Vec<UsualMistake> = Vec::new();
    // Without a list, two hand-ins under one name may be two students'.
    for student in students.iter().filter(|student| student.is_counted || student.pupil.is_none()) {
        for (task, mark) in (1..).zip(&student.marks) {
            let Some(mistake) = mark.mistake.as_ref().filter(|_| !mark.is_ruled) else { continue };
            let name = student.name.clone();
            match all.iter_mut().find(|usual| usual.task == task && usual.mistake == *mistake) {
                Some(usual) => usual.names.push(name),
                None => all.push(UsualMistake { task, mistake: mistake.clone(), names: vec![name] }),
            }
        }
    }
    all.sort_by_key(|usual| (std::cmp::Reverse(usual.names.len()), usual.task));
    all
}
