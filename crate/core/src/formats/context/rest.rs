//! The lines of a text that are not boards, and the moves among them.

use super::{Board, Context, pairs::Pair};
use crate::{
    formats::notation::{self, Letters, lines::pick},
    text::{
        Evidence, Input, Moves,
        moves::is_caption,
        source::line_start,
        tokens::{Class, Token, is_rule, within},
        words::words,
    },
};

/// A line with no board on it, or the end of a board's last line.
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// How many boards stand before it.
    pub before: usize,
    pub is_comment: bool,
    /// It ends the line of a board.
    pub is_tail: bool,
    /// The part of it that is moves.
    pub moves: Option<&'a str>,
}

/// The lines around the boards, but for those that hold only a fence, a rule or brackets.
pub fn lines<'a>(input: &Input<'a>, tokens: &[Token], boards: &[Board]) -> Vec<Line<'a>> {
    let (mut lines, mut before) = (Vec::new(), 0);
    for (number, whole) in input.lines() {
        before += boards[before..].iter().take_while(|board| board.lines.start <= number).count();
        let mut place = input.place(whole);
        let own = boards[..before].last().filter(|board| board.lines.contains(&number));
        place.start = place.start.max(own.map_or(0, |board| board.place.end)).min(place.end);
        let tokens = within(tokens, place.clone());
        let leads_on = boards.get(before).is_some() && tokens.len() == 1;
        let says = |token: &&Token| token.is_content() || token.class == Class::Arrow && !leads_on;
        let text = match (tokens.iter().find(says), own) {
            (Some(first), Some(_)) => &input.text[first.start as usize..place.end],
            (Some(_), None) => whole,
            // The ends of dominoes are no tokens.
            (None, None) if whole.contains("<>") && !is_rule(whole) => whole,
            (None, _) => continue,
        };
        let is_comment = !tokens.is_empty() && tokens.iter().filter(says).all(|token| token.is_comment);
        lines.push(Line { number, text, before, is_comment, is_tail: own.is_some(), moves: None });
    }
    lines
}

/// Drops what only looked like a damaged board: the labels of the tiles that move on the board above.
pub fn without_moves(input: &Input, mut boards: Vec<Board>) -> Vec<Board> {
    boards.dedup_by(|board, above| {
        let Ok(start) = &above.puzzle else { return false };
        if board.evidence == Evidence::Strong && board.puzzle.is_ok() || board.about.side.is_some() {
            return false;
        }
        let lead = input.text[above.place.end.min(board.place.start)..board.place.start].trim_end();
        let is_captioned = words(line_start(lead.rsplit('\n').next().unwrap_or(lead)))
            .last()
            .is_some_and(|word| is_caption(&word));
        let written = &input.text[board.place.clone()];
        let is_legal =
            || notation::play(start, written, Letters::Tile).is_ok_and(|made| made.fault.is_none());
        !written.trim().is_empty() && (is_captioned || is_legal())
    });
    boards
}

impl Context<'_> {
    /// Gives each start the moves between it and the next. A lone board may have them above it instead.
    pub(super) fn take_moves(&mut self, pairs: &[Pair]) {
        for (index, pair) in pairs.iter().enumerate() {
            let up_to = |start: usize| self.rest.partition_point(|line| line.before <= start);
            let (first, end) =
                (up_to(pair.start), up_to(pairs.get(index + 1).map_or(usize::MAX, |next| next.start)));
            let Board { puzzle: Ok(start), about, .. } = &mut self.boards[pair.start] else { continue };
            let texts =
                |lines: &[Line<'_>]| Vec::from_iter(lines.iter().map(|line| self.input.place(line.text)));
            let pick = |lines: &[Line]| {
                pick(start, &Vec::from_iter(texts(lines).into_iter().map(|place| &self.input.text[place])))
            };
            let (mut picked, mut offset) = (pick(&self.rest[first..end]), first);
            if picked.parts.is_empty() && pairs.len() == 1 {
                let above = pick(&self.rest[..first]);
                let is_captioned = |&(at, part): &(usize, &str)| {
                    words(self.rest[at].text).any(|word| is_caption(&word))
                        && part.contains(|mark: char| mark.is_alphabetic())
                };
                if above.parts.iter().any(is_captioned) {
                    (picked, offset) = (above, 0);
                }
            }
            let unclear =
                picked.unclear.map(|at| &self.rest[offset + at]).map(|line| (line.number, line.text.into()));
            if about.moves.text.is_empty() {
                about.moves = Moves { text: picked.text(), letters: picked.letters, unclear };
                picked.parts.into_iter().for_each(|(at, part)| self.rest[offset + at].moves = Some(part));
            }
        }
    }
}
