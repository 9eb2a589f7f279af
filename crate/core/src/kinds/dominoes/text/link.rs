//! A domino board in a link: `d=` and its text, or packed as rows (24 bits), columns (24) and each cell (4).
//! Links of version 1 hold this layout, so it can never change.

use crate::{
    Result,
    grid::Direction::{Down, Left, Right, Up},
    kinds::dominoes::{
        Board,
        Cell::{self, Free, Half, Hole, Wall},
    },
    text::envelope::{BitReader, BitWriter, Field, Linked, READABLE_LENGTH, code_of, damaged, field},
};

const CODE: u32 = 65;
const CELLS: [Cell; 7] = [Free, Wall, Hole, Half(Up), Half(Right), Half(Down), Half(Left)];

impl Linked for Board {
    fn spell_out(&self) -> Option<Vec<Field>> {
        (self.size().cells() < READABLE_LENGTH).then(|| vec![field("d", super::write(self))])
    }

    fn from_field(key: &str, value: &str) -> Option<Result<Self>> {
        (key == "d").then(|| super::read(value))
    }

    fn pack(&self, out: &mut BitWriter) -> Result<()> {
        out.write(CODE, 8);
        out.write_size(self.size());
        self.cells().iter().for_each(|cell| out.write(code_of(&CELLS, cell), 4));
        Ok(())
    }

    fn unpack(code: u32, bits: &mut BitReader) -> Option<Result<Self>> {
        (code == CODE).then(|| {
            let size = bits.take_size()?;
            let cells = (0..size.cells()).map(|_| CELLS.get(bits.read(4)? as usize).copied());
            Self::new(size, cells.collect::<Option<_>>().ok_or_else(damaged)?)
        })
    }
}
