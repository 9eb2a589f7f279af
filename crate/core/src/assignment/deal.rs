//! Boards dealt at random: for the teacher from a seed, and for a student from their name.
//!
//! Marking deals a student's boards again, so a name must give the same boards in every later release.

use super::{Assignment, Question, Task, check_count, folded, link_to};
use crate::{
    Error, Result, Setup, Work,
    contract::Askable,
    depth::{Lots, at_distance_by},
    fact,
    kinds::dispatch,
    random::{Random, Rng, seeded},
};

/// Moves up to which each student is dealt a board. A deeper one would keep a phone waiting.
const MOST_PERSONAL_DEPTH: usize = 35;

/// Boards that are drawn in search of one that suits a question, or that is not dealt yet.
const DRAWS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Deal {
    /// About half can be solved.
    Mixed,
    /// Exactly so many moves from the goal.
    Deep(usize),
}

impl Deal {
    pub(super) fn name(self) -> String {
        if let Self::Deep(moves) = self { moves.to_string() } else { "mixed".into() }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        if name == "mixed" { Some(Self::Mixed) } else { name.parse().ok().map(Self::Deep) }
    }
}

/// Tasks with the template's pieces and goal. Mixed ones ask whether they are possible, and deep ones for a solution.
pub fn deal(
    template: &Setup,
    how: Deal,
    count: usize,
    random: &mut Random,
    work: &Work,
) -> Result<Vec<Task>> {
    check_count(count)?;
    let (question, boards) = match how {
        Deal::Mixed => (Question::Possible, mixed(template, count, random)?),
        Deal::Deep(moves) => {
            let mut boards = Vec::new();
            for dealt in 0..count {
                work.checkpoint(fact!(Dealing), dealt as f64 / count as f64)?;
                boards.push(fresh(&Lots::default(), template, moves, &boards, random, work)?);
            }
            (Question::Solve, boards)
        }
    };
    let task = |setup| Ok(Task { board: link_to(setup, [])?, question, dealt: Some(how), ..Task::default() });
    boards.into_iter().map(task).collect()
}

fn mixed(template: &Setup, count: usize, random: &mut Random) -> Result<Vec<Setup>> {
    dispatch!(template, puzzle => Ok(puzzle.half_solvable(count, random)?.into_iter().map(Setup::from).collect()))
}

/// A board so many moves from the goal. It is drawn again, a few times, while it is among the `others`.
fn fresh(
    lots: &Lots,
    template: &Setup,
    moves: usize,
    others: &[Setup],
    random: &mut Random,
    work: &Work,
) -> Result<Setup> {
    let mut board = at_distance_by(lots, template, moves, template.metric(), random, work)?;
    for _ in 0..DRAWS {
        if others.contains(&board) {
            board = at_distance_by(lots, template, moves, template.metric(), random, work)?;
        }
    }
    Ok(board)
}

impl Assignment {
    /// The tasks as one student gets them. Boards that the teacher picked are the same for everyone.
    pub fn for_student(&self, name: &str, work: &Work) -> Result<Vec<Task>> {
        let seed = u64::from(self.id()?) << 32 | u64::from(crc32fast::hash(folded(name).as_bytes()));
        let random = &mut seeded(seed);
        // Mixed tasks draw from one deck, so that each student has about half solvable.
        let (deck_seed, mut drawn) = (random.next_u64(), 0);
        let deck_size = self.tasks.iter().filter(|task| task.dealt == Some(Deal::Mixed)).count().max(2);
        let mut boards = Vec::new();
        self.each(|task| {
            let template = task.setup()?;
            let board = match task.dealt.filter(|_| self.is_personal) {
                None => template,
                Some(Deal::Deep(moves @ ..=MOST_PERSONAL_DEPTH)) => {
                    fresh(&Lots::of_link(&task.board), &template, moves, &boards, random, work)?
                }
                Some(Deal::Deep(_)) => {
                    return Err(Error::Limit(fact!(DealTooDeep { most: MOST_PERSONAL_DEPTH })));
                }
                Some(Deal::Mixed) => {
                    let first = mixed(&template, deck_size, &mut seeded(deck_seed))?.swap_remove(drawn);
                    drawn += 1;
                    let mut offers = [first].into_iter().chain(mixed(&template, DRAWS, random)?);
                    offers.find(|board| task.question.check(board, work).is_ok()).unwrap_or(template)
                }
            };
            // A limit on moves was chosen for the teacher's board, and holds only for one as deep.
            let within = task.within.filter(|_| !(self.is_personal && task.dealt == Some(Deal::Mixed)));
            boards.push(board.clone());
            Ok(Task { board: link_to(board, [])?, within, ..task.clone() })
        })
    }
}
