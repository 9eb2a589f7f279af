//! A setup as few bytes. Links of version 1 hold this layout, so it can never change.
//!
//! ```text
//! setup     kind (8 bits), then one board, or two for a drawn goal
//! dominoes  rows (24), columns (24), each cell (4)
//! tiles     rows (24), columns (24), numbers (32), names (24), each name and a 0xff,
//!           each cell's kind (2), each label's step
//! ```
//!
//! A number's code is itself, and the names' codes start at `numbers`. A step is a code less the one before
//! it, less one, wrapped to the width of the codes: a shuffled board costs no more than its codes would, and a
//! sorted one is all zeros, which deflate takes away.

use super::{
    bits::{BitReader, BitWriter},
    damaged,
};
use crate::{
    Result, Setup, dominoes,
    grid::{Direction, Size},
    text::source::check_bytes,
    tiles::{Board, Cell, Goal, GoalName, Label, Names},
};

/// Kinds below this are the named goals.
const DRAWN_GOAL: u32 = 64;
const DOMINOES: u32 = 65;
const GOAL_NAMES: [GoalName; 3] = [GoalName::Rows, GoalName::BlankFirst, GoalName::Snail];
const DOMINO_CELLS: [dominoes::Cell; 7] = {
    use {Direction::*, dominoes::Cell::*};
    [Free, Wall, Hole, Half(Up), Half(Right), Half(Down), Half(Left)]
};
/// A label of more than eight digits is a name.
const NUMBER_LIMIT: u32 = 100_000_000;
/// UTF-8 never has this byte.
const NAME_END: u8 = 0xff;

fn code_of<T: PartialEq>(list: &[T], item: &T) -> u32 {
    list.iter().position(|known| known == item).expect("the list is complete") as u32
}

pub(super) fn pack(setup: &Setup) -> Result<Vec<u8>> {
    let mut out = BitWriter::default();
    match setup {
        Setup::Tiles(crate::tiles::Puzzle { board, goal: Goal::Named(name) }) => {
            out.write(code_of(&GOAL_NAMES, name), 8);
            pack_tiles(&mut out, board)?;
        }
        Setup::Tiles(crate::tiles::Puzzle { board, goal: Goal::Drawn(goal) }) => {
            out.write(DRAWN_GOAL, 8);
            pack_tiles(&mut out, board)?;
            pack_tiles(&mut out, goal)?;
        }
        Setup::Dominoes(board) => {
            out.write(DOMINOES, 8);
            pack_size(&mut out, board.size());
            board.cells().iter().for_each(|cell| out.write(code_of(&DOMINO_CELLS, cell), 4));
        }
    }
    Ok(out.finish())
}

pub(super) fn unpack(bytes: &[u8]) -> Result<Setup> {
    let bits = &mut BitReader::new(bytes);
    let setup = match take(bits, 8)? {
        DRAWN_GOAL => Setup::tiles(unpack_tiles(bits)?, Goal::Drawn(unpack_tiles(bits)?)),
        DOMINOES => {
            let size = unpack_size(bits)?;
            let cells = (0..size.cells()).map(|_| DOMINO_CELLS.get(bits.read(4)? as usize).copied());
            Setup::Dominoes(dominoes::Board::new(size, cells.collect::<Option<_>>().ok_or_else(damaged)?)?)
        }
        name => Setup::tiles(
            unpack_tiles(bits)?,
            Goal::Named(*GOAL_NAMES.get(name as usize).ok_or_else(damaged)?),
        ),
    };
    bits.is_finished().then_some(setup).ok_or_else(damaged)
}

fn take(bits: &mut BitReader, width: u32) -> Result<u32> {
    bits.read(width).ok_or_else(damaged)
}

fn pack_size(out: &mut BitWriter, size: Size) {
    out.write(size.rows() as u32, 24);
    out.write(size.cols() as u32, 24);
}

fn unpack_size(bits: &mut BitReader) -> Result<Size> {
    Size::new(take(bits, 24)? as usize, take(bits, 24)? as usize)
}

/// The width of a step, and the mask that wraps to it.
fn step_width(codes: u32) -> (u32, u32) {
    let mask = codes.next_power_of_two() - 1;
    (mask.count_ones(), mask)
}

fn labels(board: &Board) -> impl Iterator<Item = Label> {
    board.cells().iter().filter_map(|cell| cell.label())
}

/// A long name on many twins packs small, but would be written out in full.
fn check_names(board: &Board) -> Result<()> {
    let names = labels(board).filter_map(|label| label.bits().checked_sub(Label::FIRST_NAME));
    check_bytes(names.map(|index| board.names()[index as usize].len() as u64).sum())
}

fn pack_tiles(out: &mut BitWriter, board: &Board) -> Result<()> {
    check_names(board)?;
    let numbers = labels(board).filter_map(Label::number).max().map_or(0, |largest| largest + 1);
    pack_size(out, board.size());
    out.write(numbers, 32);
    out.write(board.names().len() as u32, 24);
    for name in board.names() {
        name.bytes().chain([NAME_END]).for_each(|byte| out.write(byte.into(), 8));
    }
    for cell in board.cells() {
        let kind = match cell {
            Cell::Tile(_) => 0,
            Cell::Glued(_) => 1,
            Cell::Empty => 2,
            Cell::Wall => 3,
        };
        out.write(kind, 2);
    }
    let ((width, mask), mut previous) = (step_width(numbers + board.names().len() as u32), 0);
    for label in labels(board) {
        let code = label.number().unwrap_or_else(|| label.bits() - Label::FIRST_NAME + numbers);
        out.write(code.wrapping_sub(previous + 1) & mask, width);
        previous = code;
    }
    Ok(())
}

fn unpack_tiles(bits: &mut BitReader) -> Result<Board> {
    let (size, numbers, name_count) = (unpack_size(bits)?, take(bits, 32)?, take(bits, 24)?);
    if numbers > Label::FIRST_NAME || name_count as usize > size.cells() {
        return Err(damaged());
    }
    let (mut names, mut named) = (Names::default(), Vec::new());
    for _ in 0..name_count {
        let bytes =
            std::iter::from_fn(|| bits.read(8).map(|byte| byte as u8).filter(|&byte| byte != NAME_END));
        named.push(names.label(&String::from_utf8(bytes.collect()).map_err(|_| damaged())?));
    }
    let (unknown, mut cells) = (Label::new(0), Vec::new());
    for _ in 0..size.cells() {
        cells.push(
            [Cell::Tile(unknown), Cell::Glued(unknown), Cell::Empty, Cell::Wall][take(bits, 2)? as usize],
        );
    }
    let ((width, mask), mut code) = (step_width(numbers + name_count), 0);
    for cell in cells.iter_mut().filter(|cell| cell.label().is_some()) {
        code = (code + 1 + take(bits, width)?) & mask;
        let label = match code.checked_sub(numbers) {
            Some(index) => *named.get(index as usize).ok_or_else(damaged)?,
            None if code < NUMBER_LIMIT => Label::new(code),
            None => return Err(damaged()),
        };
        *cell = cell.map_label(|_| label);
    }
    let board = Board::new(size, cells, names.into_list());
    check_names(&board)?;
    Ok(board)
}
