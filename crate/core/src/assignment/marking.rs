//! A whole class's hand-ins, marked afresh. One that cannot be marked is named, and the rest go on.

use std::collections::{BTreeMap, btree_map::Entry};

use super::{
    Assignment, Mark, Outcome, Question, Task, folded,
    hand_in::{self, HandIn, fingerprint},
};
use crate::{
    Error, Result, Work, fact, grouped,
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
    pub questions: Vec<&'static str>,
    /// The tasks that have a right answer.
    pub out_of: usize,
    /// In the order of their names.
    pub students: Vec<Student>,
    /// The commonest first.
    pub mistakes: Vec<UsualMistake>,
    /// What was cut short, doubled or for another assignment, a sentence each.
    pub problems: Vec<String>,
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
    /// From 1.
    pub task: usize,
    pub mistake: String,
    pub names: Vec<String>,
}

/// Marks every hand-in in some texts. Each text comes after its name, such as its file's.
pub fn mark_all(assignment: &Assignment, sources: &[(String, String)], work: &Work) -> Result<Marking> {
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
            let name = if index == 0 { name.clone() } else { format!("{name} ({})", index + 1) };
            if hand_in.boards == fingerprint(&tasks)? {
                marking.students.push(mark_one(name, &tasks, hand_in, &mut truths, work)?);
            } else {
                marking.problems.push(format!("{name} answered other boards than this name is dealt."));
            }
        }
    }
    marking.mistakes = usual_mistakes(&marking.students);
    marking.table = table(&marking);
    Ok(marking)
}

/// The different hand-ins for this assignment, with their names, by the folded name.
fn gather(
    assignment: &Assignment,
    sources: &[(String, String)],
    problems: &mut Vec<String>,
) -> Result<BTreeMap<String, Vec<(String, HandIn)>>> {
    let (id, mut count) = (assignment.id()?.to_string(), 0);
    let mut by_name = BTreeMap::<_, Vec<(String, HandIn)>>::new();
    for (source, text) in sources {
        text::check_bytes(text.len() as u64)?;
        let before = count;
        for hand_in::Found { line, name, hand_in } in hand_in::find(text) {
            count += 1;
            if count > MOST_HAND_INS {
                return Err(Error::limit(format!(
                    "At most {} hand-ins are marked at once.",
                    grouped(MOST_HAND_INS)
                )));
            }
            let problem = match hand_in {
                Err(fault) => fault.to_string(),
                Ok(hand_in) if hand_in.assignment != id => {
                    "is for another assignment, or for this one before an edit".into()
                }
                Ok(hand_in) => {
                    let known = by_name.entry(folded(&name)).or_default();
                    if known.iter().any(|(_, other)| *other == hand_in) {
                        "is there twice, and is marked once".into()
                    } else {
                        known.push((name.clone(), hand_in));
                        match known.len() {
                            1 => continue,
                            number => {
                                format!("differs from an earlier one, and is marked as “{name} ({number})”")
                            }
                        }
                    }
                }
            };
            let whose = if name.is_empty() { "a hand-in".into() } else { format!("the hand-in from {name}") };
            problems.push(format!("{source}, line {line}: {whose} {problem}."));
        }
        if count == before {
            problems.push(format!("{source} holds no hand-in."));
        }
        for (line, name) in rows_without_hand_in(text) {
            problems.push(format!("{source}, line {line}: the row {name}has no hand-in."));
        }
    }
    Ok(by_name)
}

/// Where hand-ins are a column of a table, as a form collects them: the line and the name of each row that has none.
fn rows_without_hand_in(text: &str) -> Vec<(usize, String)> {
    let (input, has_hand_in) = (Input::new(text), |field: &String| hand_in::find(field).next().is_some());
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
    let name = |row: &Row| row.get(names).map_or(String::new(), |name| format!("of {} ", excerpt(name)));
    rows().filter(is_missing).map(|row| (row.line, name(row))).collect()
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
    let mut names = BTreeMap::<_, Vec<String>>::new();
    for student in students {
        for (task, mark) in (1..).zip(&student.marks) {
            if let Some(mistake) = &mark.mistake {
                names.entry((task, mistake.clone())).or_default().push(student.name.clone());
            }
        }
    }
    let mut all: Vec<_> =
        names.into_iter().map(|((task, mistake), names)| UsualMistake { task, mistake, names }).collect();
    all.sort_by_key(|usual| std::cmp::Reverse(usual.names.len()));
    all
}

fn table(marking: &Marking) -> Vec<Vec<String>> {
    let mut head = vec!["Name".to_owned(), "Right".into(), "Out of".into()];
    for (number, question) in (1..).zip(&marking.questions) {
        head.push(format!("{number}. {question}"));
        head.extend(["answer", "mistake", "words"].map(|column| format!("{number}. {column}")));
    }
    let rows = marking.students.iter().map(|student| {
        let mut row = vec![student.name.clone(), student.right.to_string(), marking.out_of.to_string()];
        for mark in &student.marks {
            let points = match mark.outcome {
                Outcome::Right => "1",
                Outcome::Wrong => "0",
                Outcome::Blank | Outcome::Written => "",
            };
            row.extend(
                [points, &mark.answer, mark.mistake.as_deref().unwrap_or(""), &mark.words].map(String::from),
            );
        }
        row
    });
    [head].into_iter().chain(rows).collect()
}
