//! A whole class's hand-ins, marked afresh. One that cannot be marked is named, and the rest go on.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, btree_map::Entry};

pub use super::find::assignment_for;
use super::{
    Assignment, Mark, Outcome, Question, Task,
    code::Unreadable,
    find, folded,
    hand_in::{HandIn, fingerprint},
};
use crate::{
    Error, Fact, Result, Work, fact,
    text::{
        self, Input,
        escape::excerpt,
        table::{self, NAME_HEADINGS, Row, SEPARATORS, column_with},
    },
};

const MOST_HAND_INS: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Marking {
    /// Each task's question, in a word or three.
    pub questions: Vec<Fact>,
    /// How many tasks have a right answer.
    pub out_of: usize,
    /// In the order of their names.
    pub students: Vec<Student>,
    /// The commonest first.
    pub mistakes: Vec<UsualMistake>,
    /// What was cut short, doubled or for another assignment, a sentence each.
    pub problems: Vec<Fact>,
    /// The marks as rows for a spreadsheet, the head first.
    pub table: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify))]
pub struct Student {
    /// A second, different hand-in under one name is `Sam (2)`.
    pub name: String,
    pub right: usize,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify))]
pub struct UsualMistake {
    /// The task's number, from 1.
    pub task: usize,
    pub mistake: Fact,
    pub names: Vec<String>,
}

/// Marks every hand-in in some texts. Each text comes after its name, such as its file's.
pub fn mark_all(
    assignment: &Assignment,
    sources: &[(String, String)],
    _: &(),
    work: &Work,
) -> Result<Marking> {
    let mut marking = Marking {
        questions: assignment.each(|task| Ok(task.wording()?.label))?,
        out_of: assignment.tasks.iter().filter(|task| task.question != Question::Explain).count(),
        ..Marking::default()
    };
    let by_name = gather(assignment, sources, &mut marking.problems)?;
    let mut truths = Truths::new();
    for (done, hand_ins) in by_name.values().enumerate() {
        work.checkpoint(fact!(Marking), done as f64 / by_name.len() as f64)?;
        let tasks = assignment.for_student(&hand_ins[0].0, work)?;
        for (index, (name, hand_in)) in hand_ins.iter().enumerate() {
            let name = numbered(name, index + 1);
            if hand_in.boards == fingerprint(&tasks)? {
                marking.students.push(mark_one(name, &tasks, hand_in, &mut truths, work)?);
            } else {
                marking.problems.push(fact!(MarkingOtherBoards { name }));
            }
        }
    }
    marking.mistakes = usual_mistakes(&marking.students);
    marking.table = table(&marking);
    Ok(marking)
}

/// What the first, second… hand-in under one name is listed as.
fn numbered(name: &str, number: usize) -> String {
    if number == 1 { name.into() } else { format!("{name} ({number})") }
}

/// The different hand-ins for this assignment, with their names, by the folded name.
fn gather(
    assignment: &Assignment,
    sources: &[(String, String)],
    problems: &mut Vec<Fact>,
) -> Result<BTreeMap<String, Vec<(String, HandIn)>>> {
    let (id, mut count) = (assignment.id()?.to_string(), 0);
    let mut by_name = BTreeMap::<_, Vec<(String, HandIn)>>::new();
    for (source, text) in sources {
        text::check_bytes(text.len() as u64)?;
        let before = count;
        for find::FoundHandIn { line, name, hand_in } in find::hand_ins(text) {
            count += 1;
            if count > MOST_HAND_INS {
                return Err(Error::Limit(fact!(MarkingTooMany { most: MOST_HAND_INS })));
            }
            problems.push(match hand_in {
                Err(Unreadable::Damaged) => {
                    fact!(MarkingDamaged { source, line, named: !name.is_empty(), name })
                }
                Err(Unreadable::LaterVersion) => fact!(MarkingFromLaterVersion { source, line }),
                Ok(hand_in) if hand_in.assignment != id => {
                    fact!(MarkingOtherAssignment { source, line, name })
                }
                Ok(hand_in) => {
                    let known = by_name.entry(folded(&name)).or_default();
                    if known.iter().any(|(_, other)| *other == hand_in) {
                        fact!(MarkingTwice { source, line, name })
                    } else {
                        known.push((name.clone(), hand_in));
                        if known.len() == 1 {
                            continue;
                        }
                        fact!(MarkingDiffers { source, line, renamed: numbered(&name, known.len()), name })
                    }
                }
            });
        }
        if count == before {
            problems.push(fact!(MarkingNoneInSource { source }));
        }
        problems.extend(rows_without_hand_in(source, text));
    }
    Ok(by_name)
}

/// Where hand-ins are a column of a table, as a form collects them: a problem for each row that has none.
fn rows_without_hand_in(source: &str, text: &str) -> Vec<Fact> {
    let (input, has_hand_in) = (Input::new(text), |field: &String| find::hand_ins(field).next().is_some());
    let is_head = |row: &Row| {
        row.fields.len() > 1
            && !row.fields.iter().any(has_hand_in)
            && column_with(&row.fields, NAME_HEADINGS).is_some()
    };
    let head = |separator| table::rows(&input, separator).take(5).find(is_head).map(|head| (separator, head));
    let Some((separator, head)) = SEPARATORS.into_iter().find_map(head) else { return Vec::new() };
    let tables = table::tables(&input, separator, head.fields.len(), &|row| row.fields == head.fields);
    let rows = || tables.iter().filter(|table| table.head.is_some()).flat_map(|table| &table.rows);
    let is_missing = |row: &&Row| !row.fields.iter().any(has_hand_in);
    if rows().all(|row| row.fields.len() != head.fields.len() || is_missing(&row)) {
        return Vec::new();
    }
    let names = column_with(&head.fields, NAME_HEADINGS);
    let problem = |row: &Row| match row.get(names) {
        Some(name) => fact!(MarkingEmptyRowOf { source, line: row.line, name: excerpt(name) }),
        None => fact!(MarkingEmptyRow { source, line: row.line }),
    };
    rows().filter(is_missing).map(problem).collect()
}

/// The right answers so far. A count can take long, and most boards are the same for everyone.
type Truths = BTreeMap<(String, Question), String>;

fn mark_one(
    name: String,
    tasks: &[Task],
    hand_in: &HandIn,
    truths: &mut Truths,
    work: &Work,
) -> Result<Student> {
    let mut marks = Vec::new();
    for (index, task) in tasks.iter().enumerate() {
        let setup = task.setup()?;
        let truth = match truths.entry((task.board.clone(), task.question)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(task.truth(&setup, work)?),
        };
        marks.push(task.mark_against(
            &setup,
            truth,
            hand_in.answers.get(index).unwrap_or(&Default::default()),
        )?);
    }
    Ok(Student { name, right: marks.iter().filter(|mark| mark.outcome == Outcome::Right).count(), marks })
}

fn usual_mistakes(students: &[Student]) -> Vec<UsualMistake> {
    let mut all: Vec<UsualMistake> = Vec::new();
    for student in students {
        for (task, mark) in (1..).zip(&student.marks) {
            let Some(mistake) = &mark.mistake else { continue };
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

fn table(marking: &Marking) -> Vec<Vec<String>> {
    let mut head = vec![fact!(MarksCsvName), fact!(MarksCsvRight), fact!(MarksCsvOutOf)];
    for (number, question) in (1usize..).zip(&marking.questions) {
        head.extend([
            fact!(MarksCsvQuestion { number, question }),
            fact!(MarksCsvAnswer { number }),
            fact!(MarksCsvMistake { number }),
            fact!(MarksCsvWords { number }),
        ]);
    }
    let rows = marking.students.iter().map(|student| {
        let mut row = vec![student.name.clone(), student.right.to_string(), marking.out_of.to_string()];
        for mark in &student.marks {
            let points = match mark.outcome {
                Outcome::Right => "1",
                Outcome::Wrong | Outcome::GaveUp => "0",
                Outcome::Blank | Outcome::Written => "",
            };
            let mistake = mark.mistake.as_ref().map_or(String::new(), Fact::to_string);
            row.extend([points.into(), mark.answer.to_string(), mistake, mark.words.clone()]);
        }
        row
    });
    [head.iter().map(Fact::to_string).collect()].into_iter().chain(rows).collect()
}
