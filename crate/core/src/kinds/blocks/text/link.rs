//! A board of blocks in a link: `b=` and `g=` with commas between cells, or packed as its exact form in UTF-8.
//! Links of version 1 hold this layout, so it can never change.

use super::grid;
use crate::{
    Result,
    blocks::Board,
    text::envelope::{BitReader, BitWriter, Field, Linked, damaged, field},
};

const CODE: u32 = 66;

impl Linked for Board {
    fn spell_out(&self) -> Option<Vec<Field>> {
        let board = field("b", grid::write(self).replacen(' ', "", 1).replace(' ', ","));
        let goal = self.has_goal().then(|| field("g", grid::write_goal(self).replace(' ', ",")));
        let is_simple = self
            .pieces
            .iter()
            .all(|piece| piece.name.len() == 1 && piece.name.starts_with(char::is_alphabetic));
        is_simple.then(|| [board].into_iter().chain(goal).collect())
    }

    fn from_field(key: &str, value: &str) -> Option<Result<Self>> {
        grid::read_exact(&with_spaces(value)).filter(|_| key == "b")
    }

    fn with_typed_goal(self, goal: &str) -> Result<Self> {
        grid::read_goal(self, &with_spaces(goal))
    }

    fn pack(&self, out: &mut BitWriter) -> Result<()> {
        out.write(CODE, 8);
        grid::write_with_goal(self).bytes().for_each(|byte| out.write(byte.into(), 8));
        Ok(())
    }

    fn unpack(code: u32, bits: &mut BitReader) -> Option<Result<Self>> {
        (code == CODE).then(|| {
            let bytes = std::iter::from_fn(|| bits.read(8).map(|byte| byte as u8)).collect();
            grid::read_exact(&String::from_utf8(bytes).map_err(|_| damaged())?).ok_or_else(damaged)?
        })
    }
}

/// Web forms put a `+` for each space.
fn with_spaces(typed: &str) -> String {
    if typed.contains(',') { typed.to_owned() } else { typed.replace('+', " ") }
}
