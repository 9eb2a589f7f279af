//! Sliding by hand, on any kind of board.

use crate::{
    Error, Result, Setup, dominoes,
    grid::{Direction, Move},
    tiles,
};

impl Setup {
    /// Every legal move.
    pub fn moves(&self) -> Vec<Move> {
        match self {
            Self::Tiles(board, _) => board.moves(),
            Self::Dominoes(board) => board.moves(),
        }
    }

    /// Whether a piece could slide into a cell: an empty cell among tiles, or a hole among dominoes.
    pub fn is_empty_cell(&self, cell: usize) -> bool {
        match self {
            Self::Tiles(board, _) => board[cell] == tiles::Cell::Empty,
            Self::Dominoes(board) => board[cell] == dominoes::Cell::Hole,
        }
    }

    /// The move of the piece that lies `side` of an empty cell, if it can make one.
    pub fn move_into(&self, empty: usize, side: Direction) -> Option<Move> {
        match self {
            Self::Tiles(board, _) => {
                Some(Move::new(board.size().step(empty, side)?, empty)).filter(|&slide| board.allows(slide))
            }
            Self::Dominoes(board) => board.move_into(empty, side),
        }
    }

    /// Never true of dominoes, which have no goal.
    pub fn is_at_goal(&self) -> bool {
        self.clone().into_challenge().is_ok_and(|challenge| challenge.start() == challenge.goal())
    }

    /// Makes a move if it is legal, and says whether it was.
    #[must_use]
    pub fn slide(&mut self, slide: Move) -> bool {
        match self {
            Self::Tiles(board, _) => board.slide(slide),
            Self::Dominoes(board) => board.slide(slide),
        }
    }

    /// Makes moves in turn, and refuses the first illegal one.
    pub fn play(&mut self, moves: &[Move]) -> Result<()> {
        match moves.iter().position(|&slide| !self.slide(slide)) {
            Some(index) => Err(Error::input(format!("Move {} is not legal on this board.", index + 1))),
            None => Ok(()),
        }
    }

    /// The moves that a finger makes by pushing the piece on `cell` one step; none if it is blocked.
    pub fn push(&self, cell: usize, direction: Direction) -> Vec<Move> {
        match self {
            Self::Tiles(board, _) => board.push(cell, direction),
            Self::Dominoes(board) => board.push(cell, direction),
        }
    }

    /// The move that an arrow key makes: of those in its direction, the one into the cell nearest `focus`.
    pub fn nudge(&self, focus: usize, direction: Direction) -> Option<Move> {
        let size = self.size();
        let goes_that_way =
            |slide: &Move| size.direction(slide.from as usize, slide.to as usize) == Some(direction);
        self.moves()
            .into_iter()
            .filter(goes_that_way)
            .min_by_key(|slide| size.distance(focus, slide.to as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{testing::board, text, tiles::Goal};

    fn tiles(text: &str) -> Setup {
        Setup::Tiles(board(text), Goal::default())
    }

    fn dominoes(text: &str) -> Setup {
        Setup::Dominoes(text::dominoes::read(text).unwrap())
    }

    fn pushed(mut setup: Setup, cell: usize, direction: Direction) -> Setup {
        setup.play(&setup.push(cell, direction)).unwrap();
        setup
    }

    #[test]
    fn a_push_moves_the_whole_row_unless_something_blocks_it() {
        assert_eq!(pushed(tiles("1 2 3 ."), 1, Direction::Right), tiles("1 . 2 3"));
        assert_eq!(tiles("1 #2 3 .").push(0, Direction::Right), []);
        assert_eq!(tiles("1 2/. 3").push(0, Direction::Right), []);
        for half in [0, 1] {
            assert_eq!(pushed(dominoes("<><>O"), half, Direction::Right), dominoes("O<><>"));
        }
        assert_eq!(dominoes("^O/vX").push(0, Direction::Right), []);
    }

    #[test]
    fn an_arrow_key_fills_the_nearest_empty_cell() {
        let setup = tiles("1 . 2 3 .");
        assert_eq!(setup.nudge(0, Direction::Right), Some(Move::new(0, 1)));
        assert_eq!(setup.nudge(4, Direction::Right), Some(Move::new(3, 4)));
        assert_eq!(setup.nudge(4, Direction::Up), None);
    }
}
