//! What a student can be asked about blocks.

use super::Board;
use crate::{
    contract::{Askable, Kind, Question},
    search::Metric,
};

impl Askable for Board {
    fn suits(&self, question: Question) -> bool {
        match question {
            Question::Positions
            | Question::Explain
            | Question::Number
            | Question::Choose
            | Question::Prove => true,
            Question::Possible | Question::Solve => {
                self.space(Metric::Steps).is_ok_and(|space| space.known_goals() != Some(&[]))
            }
            _ => false,
        }
    }
}
