//! Cuts out stretches that come back to an earlier position, a move and its undoing among them.
//!
//! One pass, in linear time. Positions are compared by 64-bit fingerprints, one comparison a move.

use crate::{
    grid::Move,
    tiles::solve::{
        effort::Effort,
        patch::{Piece, apply, fingerprint},
    },
};

/// Positions remembered at once, so few that they stay in the processor's cache. Much longer loops are missed.
const MOST_SLOTS: usize = 1 << 17;

/// When the time is over, the rest of the moves stay as they are.
pub fn cut_loops(start: &[Piece], moves: &mut Vec<Move>, effort: &mut Effort) {
    let slots = (2 * moves.len()).clamp(1, MOST_SLOTS);
    // How many moves were kept when a position was last seen, and the position after each kept move.
    let (mut last_seen, mut prints) = (vec![0u32; slots], Vec::with_capacity(moves.len() + 1));
    prints.push(0u64);
    let (mut pieces, mut read) = (start.to_vec(), 0);
    while read < moves.len() && effort.spend(1) {
        let (slide, kept) = (moves[read], prints.len() - 1);
        let print = prints[kept] ^ fingerprint(pieces[slide.from as usize], slide);
        apply(&mut pieces, slide);
        let seen = &mut last_seen[(((print >> 32) * slots as u64) >> 32) as usize];
        if prints.get(*seen as usize) == Some(&print) {
            prints.truncate(*seen as usize + 1);
        } else if kept > 0 && prints[kept - 1] == print {
            prints.pop();
        } else {
            moves[kept] = slide;
            prints.push(print);
            *seen = kept as u32 + 1;
        }
        read += 1;
    }
    moves.drain(prints.len() - 1..read);
}
