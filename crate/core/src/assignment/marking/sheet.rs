//! The marks as a table, and as the two files that are made of it.

use super::{Marking, Student, class::Class};
use crate::{
    Fact, Id,
    assignment::{Outcome, whole_number},
    csv::{self, Guard},
    fact,
    text::printable,
};

struct Line {
    /// How many of its first cells are the class list's own.
    listed: usize,
    cells: Vec<String>,
}

pub(super) struct Sheet {
    lines: Vec<Line>,
}

impl Sheet {
    /// A row for each pupil, in the list's order, and then one for each hand-in that is no pupil's.
    pub fn of(marking: &Marking, class: &Class) -> Self {
        let mut head = vec![fact!(MarksCsvRight), fact!(MarksCsvOutOf)];
        for (number, question) in (1usize..).zip(&marking.questions) {
            head.extend([
                fact!(MarksCsvQuestion { number, question }),
                fact!(MarksCsvAnswer { number }),
                fact!(MarksCsvMistake { number }),
                fact!(MarksCsvWords { number }),
            ]);
        }
        let (width, has_list) = (class.headings.len(), !class.pupils.is_empty());
        let line = |listed, first: &[String], student: Option<&Student>| {
            let marks = student.map_or(vec![String::new(); head.len()], |it| marks(it, marking.out_of));
            let notes = student.map_or(vec![fact!(MarksCsvMissing)], |it| notes(it, has_list));
            let notes = Vec::from_iter(notes.iter().map(Fact::to_string)).join(" ");
            Line { listed, cells: [first, &marks, &[notes]].concat() }
        };
        let pupils = class.pupils.iter().map(|pupil| {
            let is_theirs =
                |student: &&Student| student.is_counted && student.pupil.as_ref() == Some(&pupil.name);
            line(width, &pupil.cells, marking.students.iter().find(is_theirs))
        });
        let others = marking.students.iter().filter(|student| student.pupil.is_none()).map(|student| {
            let mut first = vec![String::new(); width];
            first[class.name_column] = student.name.clone();
            line(0, &first, Some(student))
        });
        let headings = head.iter().chain([&fact!(MarksCsvNote)]).map(Fact::to_string).collect();
        let head = Line { listed: width, cells: [class.headings.clone(), headings].concat() };
        let mut lines = Vec::from_iter([head].into_iter().chain(pupils).chain(others));
        if lines[1..].iter().all(|line| line.cells.last().is_some_and(String::is_empty)) {
            lines.iter_mut().for_each(|line| drop(line.cells.pop()));
        }
        Self { lines }
    }

    pub fn table(self) -> Vec<Vec<String>> {
        self.lines.into_iter().map(|line| line.cells).collect()
    }

    /// For a gradebook, which must find its own IDs again.
    pub fn csv(&self) -> String {
        let text = self.write(',', Guard::Formula, &['\t', '\r']);
        if text.is_ascii() { text } else { format!("\u{feff}{text}") }
    }

    /// UTF-16 with tabs, which is the one form that Excel splits into columns whatever its locale.
    pub fn excel(&self) -> Vec<u8> {
        let text = self.write('\t', Guard::All, &['\t', '\r', '\n']);
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    }

    /// No field keeps `spaces`, or anything that could steer a terminal.
    fn write(&self, separator: char, for_listed: Guard, spaces: &[char]) -> String {
        let write = |line: &Line| {
            let field = |(column, text): (usize, &String)| {
                let guard = if column < line.listed { for_listed } else { Guard::All };
                csv::field(&printable(&text.replace(spaces, " ")), guard)
            };
            csv::line(line.cells.iter().enumerate().map(field), separator)
        };
        self.lines.iter().map(write).collect()
    }
}

fn marks(student: &Student, out_of: usize) -> Vec<String> {
    let mut cells = vec![student.right.to_string(), out_of.to_string()];
    for mark in &student.marks {
        let points = mark.points.map_or(String::new(), |points| points.to_string());
        let answer = if mark.outcome == Outcome::GaveUp { &fact!(MarksGaveUp) } else { &mark.answer };
        // A number goes without the marks between its thousands, which differ from one locale to the next.
        let digits = (answer.id() == Id::ANSWERED_NUMBER)
            .then(|| answer.to_string().replace(|it: char| !it.is_numeric(), ""));
        let answer = digits.and_then(|digits| whole_number(&digits)).unwrap_or_else(|| answer.to_string());
        let mistake = mark.mistake.as_ref().map_or(String::new(), Fact::to_string);
        cells.extend([points, answer, mistake, mark.words.clone()]);
    }
    cells
}

fn notes(student: &Student, has_list: bool) -> Vec<Fact> {
    let is_stranger = has_list && student.pupil.is_none();
    let ruled =
        (1usize..).zip(&student.marks).filter(|(_, mark)| mark.is_ruled && mark.outcome != Outcome::Written);
    let tasks = Vec::from_iter(ruled.map(|(number, _)| number));
    let notes = [
        is_stranger.then(|| fact!(MarksCsvNotListed)),
        (!student.is_counted).then(|| fact!(MarksCsvNotCounted)),
        student.is_on_paper.then(|| fact!(MarksCsvOnPaper)),
        (student.is_counted && !student.others.is_empty())
            .then(|| fact!(MarksCsvSeveral { count: student.others.len() + 1 })),
        (student.unscored > 0).then(|| fact!(MarksUnscored { count: student.unscored })),
        (!tasks.is_empty() && !student.is_on_paper).then(|| fact!(MarksCsvOverruled { tasks })),
    ];
    notes.into_iter().flatten().collect()
}
