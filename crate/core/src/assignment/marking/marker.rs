//! The slow part of marking: dealing each student's boards again, and finding the right answers.

use std::collections::{BTreeMap, btree_map::Entry};

use crate::{
    Result, Setup, Work,
    assignment::{Assignment, Mark, Question, Task, find::Whole, hand_in::fingerprint},
};

/// Remembers its work on one assignment, so that a ruling or one more hand-in does not mark the class again.
#[derive(Default)]
pub struct Marker {
    assignment: Assignment,
    /// The last student's tasks, after their fingerprint. Unless they are personal, they are everybody's.
    dealt: Option<(String, Vec<Task>)>,
    /// Each board and its right answer. A count can take long, and most boards are the same for everyone.
    truths: BTreeMap<(String, Question), (Setup, String)>,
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
        if assignment.is_personal || self.dealt.is_none() {
            let tasks = assignment.for_student(name, work)?;
            self.dealt = Some((fingerprint(&tasks)?, tasks));
        }
        let Some((_, tasks)) = self.dealt.as_ref().filter(|(boards, _)| *boards == hand_in.boards) else {
            return Ok(None);
        };
        let mut marks = Vec::new();
        for (index, task) in tasks.iter().enumerate() {
            let (setup, truth) = match self.truths.entry((task.board.clone(), task.question)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unknown) => {
                    let setup = task.setup()?;
                    let truth = task.truth(&setup, work)?;
                    unknown.insert((setup, truth))
                }
            };
            let answer = hand_in.answers.get(index).cloned().unwrap_or_default();
            marks.push(task.mark_against(setup, truth, &answer)?);
        }
        self.marks.insert(link.clone(), marks.clone());
        Ok(Some(marks))
    }
}
