//! The slow part of marking: dealing each student's boards again, and finding the right answers.

use std::collections::{BTreeMap, btree_map::Entry};

use crate::{
    Result, Work,
    assignment::{Assignment, Mark, Question, find::Whole, hand_in::fingerprint},
};

/// Remembers its work on one assignment, so that a ruling or one more hand-in does not mark the class again.
#[derive(Default)]
pub struct Marker {
    assignment: Assignment,
    /// A count can take long, and most boards are the same for everyone.
    truths: BTreeMap<(String, Question), String>,
    /// By the hand-in's link.
    marks: BTreeMap<String, Vec<Mark>>,
}

impl Marker {
    /// Nothing if the answers are about other boards than the name is dealt.
    pub(super) fn marks(
        &mut self,
        assignment: &Assignment,
        name: &str,
        Whole { hand_in, link, .. }: &Whole,
        work: &Work,
    ) -> Result<Option<Vec<Mark>>> {
        if self.assignment != *assignment {
            *self = Self { assignment: assignment.clone(), ..Self::default() };
        }
        if let Some(marks) = self.marks.get(link) {
            return Ok(Some(marks.clone()));
        }
        let tasks = assignment.for_student(name, work)?;
        if hand_in.boards != fingerprint(&tasks)? {
            return Ok(None);
        }
        let mut marks = Vec::new();
        for (index, task) in tasks.iter().enumerate() {
            let setup = task.setup()?;
            let truth = match self.truths.entry((task.board.clone(), task.question)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unknown) => unknown.insert(task.truth(&setup, work)?),
            };
            let answer = hand_in.answers.get(index).cloned().unwrap_or_default();
            marks.push(task.mark_against(&setup, truth, &answer)?);
        }
        self.marks.insert(link.clone(), marks.clone());
        Ok(Some(marks))
    }
}
