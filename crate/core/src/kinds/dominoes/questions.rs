//! What a student can be asked about dominoes: how to cover the free cells, or once there are none, how they slide.

use dashu_int::UBig;

use super::{
    Board, Cell,
    tilings::{ObstacleKind, count_exact, obstacle},
};
use crate::{
    Error, Result, Work,
    contract::{Askable, Mistake, Question, mistake, yes_or_no},
    fact,
};

impl Askable for Board {
    fn suits(&self, question: Question) -> bool {
        match question {
            Question::Possible
            | Question::Tilings
            | Question::Mend
            | Question::Cover
            | Question::CoverMovably => !self.is_laid(),
            Question::Movable | Question::Positions | Question::Match | Question::Visit | Question::Tour => {
                self.is_laid()
            }
            Question::Explain | Question::Number | Question::Choose | Question::Prove => true,
            _ => false,
        }
    }

    fn count(&self, question: Question, work: &Work) -> Result<UBig> {
        match question {
            Question::Tilings => Ok(count_exact(self, work)?.all),
            _ => Err(Error::Input(fact!(QuestionUnsuited))),
        }
    }

    fn faulty_methods(&self, question: Question) -> Vec<(Mistake, String)> {
        if question != Question::Possible {
            return Vec::new();
        }
        let is_balanced = obstacle(self).is_none_or(|found| found.kind != ObstacleKind::Imbalance);
        let free = self.cells().iter().filter(|&&cell| cell == Cell::Free).count();
        vec![
            (mistake!(MistakeTrustedColours), yes_or_no(is_balanced)),
            (mistake!(MistakeOnlyEvenCells), yes_or_no(free.is_multiple_of(2))),
        ]
    }
}
