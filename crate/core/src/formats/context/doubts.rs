//! Why a board that was found may not be the one that is meant.

use super::{Board, Context, Doubt, pairs::Pair, rest::Line};
use crate::{
    Error, fact,
    formats::notation::{self, Letters},
    text::{Choice, Evidence, escape::excerpt, source::no_board, tokens::number, words::has_word},
};

impl Context<'_> {
    /// One for each start.
    pub(super) fn doubts(&self, pairs: &[Pair]) -> Vec<Option<Doubt>> {
        if self.options.ignores_rest() {
            return pairs.iter().map(|_| None).collect();
        }
        let is_output = pairs.len() > 2 || self.rest.iter().any(|line| line.moves.is_some());
        let other = self.rest.iter().enumerate().find(|&(at, line)| !self.is_harmless(at, line, is_output));
        let mut in_code = self.changes();
        let are_few =
            2 * self.boards.iter().filter(|it| it.evidence == Evidence::Strong).count() < self.boards.len();
        let each = |&Pair { start, goal, .. }: &Pair| {
            let changed = in_code[start].take().or_else(|| in_code[goal?].clone());
            let weak =
                self.too_weak(start, other.map(|(_, line)| line)).or_else(|| self.by_chance(start, are_few));
            weak.or(changed).or_else(|| self.adjoining(start))
        };
        pairs.iter().map(each).collect()
    }

    /// A comment, moves, or a title or a caption that is no code. A program's output also has its statistics.
    fn is_harmless(&self, at: usize, line: &Line, is_output: bool) -> bool {
        let is_words =
            !line.text.contains(['=', ';', '{', '}', '[', ']', '<', '>', '"']) && !is_marks(line.text);
        let is_caption = self.captions_on(line).any(|it| it.side.is_some() || line.before > 0);
        let is_title = at == 0 && line.before == 0;
        let is_name = line.text.trim_end_matches(['[', '(', '{', ' ']).ends_with('=')
            && line.before < self.boards.len();
        let is_goal =
            line.is_tail && line.text.starts_with(['-', '→']) || super::goal::stated(line.text).is_some();
        line.is_comment
            || line.moves.is_some()
            || is_goal
            || is_name
            || is_words
                && !line.is_tail
                && (is_title || is_caption || is_output && line.text.contains(char::is_numeric))
    }

    /// Labels other than 1 to n are read only where nothing else stands, and faint ones not even there.
    fn too_weak(&self, index: usize, other: Option<&Line>) -> Option<Doubt> {
        let (board, options) = (&self.boards[index], self.options);
        let is_vouched_for = options.format.is_some() || options.is_guided();
        let other = other.map(|line| (line.number, line.text)).or_else(|| self.words_before(index));
        let first = board.lines.start;
        let message =
            match (board.evidence.max(if is_vouched_for { Evidence::Plain } else { Evidence::Faint }), other)
            {
                (Evidence::Strong, _) | (Evidence::Plain, None) => return None,
                (Evidence::Faint, Some(_)) => return Some((0..0, no_board())),
                _ if board.puzzle.is_err() => return (!is_vouched_for).then(|| (0..0, no_board())),
                (_, Some(_)) if board.puzzle.as_ref().is_ok_and(|it| it.size().rows() == 1) => {
                    return Some((0..0, no_board()));
                }
                (Evidence::Faint, None) => fact!(CellsNotNumbered { line: first }),
                (Evidence::Plain, Some((number, text))) => {
                    fact!(CellsBesideOtherText { line: first, other: number, text: excerpt(text) })
                }
            };
        let place = other.map_or(0..0, |(_, text)| self.input.place(text));
        Some((place, Error::doubt(message, vec![Choice::ignoring_rest(fact!(ChoiceAsBoard))])))
    }

    /// In a table of other things, such as grades, a few short rows are numbered as a board is.
    fn by_chance(&self, index: usize, are_few: bool) -> Option<Doubt> {
        let Board { puzzle: Ok(setup), lines, place, evidence: Evidence::Strong, .. } = &self.boards[index]
        else {
            return None;
        };
        (are_few && lines.len() == 1 && setup.size().cells() < 8).then(|| {
            let message = fact!(CellsNumberedByChance { line: lines.start });
            (place.clone(), Error::doubt(message, vec![Choice::ignoring_rest(fact!(ChoiceAsBoard))]))
        })
    }

    /// Cells directly above or below a board may be its own, unless they are moves.
    fn adjoining(&self, index: usize) -> Option<Doubt> {
        let Board { puzzle: Ok(setup), lines, place, .. } = &self.boards[index] else { return None };
        let (size, written) = (setup.size(), &self.input.text[place.clone()]);
        let at = self.rest.partition_point(|line| line.before <= index);
        let (above, below) = (self.rest[..at].last(), self.rest[at..].iter().find(|line| !line.is_tail));
        let is_own = |line: &&Line| {
            let cells = Vec::from_iter(
                line.text.split([' ', ',', ';', '\t', '|', '[', ']']).filter(|it| !it.is_empty()),
            );
            let gap = if line.number < lines.start {
                lines.start - line.number
            } else {
                line.number + 1 - lines.end
            };
            let is_move = || {
                line.moves.is_some()
                    && (cells.len() != size.cols()
                        || !line.text.contains(char::is_numeric)
                        || self.is_playable(index))
            };
            let has_letters = |text: &str| text.contains(|mark: char| mark.is_ascii_alphabetic());
            let is_row = match cells[..] {
                [one] if number(one).is_some() => {
                    number(one) == Some(size.cells() as u32) && line.number >= lines.end
                }
                _ if has_letters(line.text) => has_letters(written) && !written.contains(char::is_numeric),
                _ => line.text.contains(|mark: char| mark.is_numeric() || ".<".contains(mark)),
            };
            let is_near = gap == 1 || gap == 2 && cells.len() == size.cols();
            let is_one_line = lines.len() == 1
                && (written.contains('/') || written.trim().is_empty() || !written.contains(' '));
            is_marks(line.text)
                && is_row
                && is_near
                && !is_one_line
                && !line.is_tail
                && !line.is_comment
                && !is_move()
        };
        let line = above
            .filter(|line| line.before == index)
            .into_iter()
            .chain(below.filter(|line| line.before == index + 1))
            .find(is_own)?;
        let message =
            fact!(LineMayBePart { other: line.number, text: excerpt(line.text), line: lines.start });
        Some((
            self.input.place(line.text),
            Error::doubt(message, vec![Choice::ignoring_rest(fact!(ChoiceWithoutLine))]),
        ))
    }

    /// Whether the first of a board's moves is legal.
    fn is_playable(&self, index: usize) -> bool {
        let Board { puzzle: Ok(start), about, .. } = &self.boards[index] else { return false };
        notation::play(start, &about.moves.text, Letters::Tile).is_ok_and(|made| !made.moves.is_empty())
    }
}

/// Whether a line is cells, and not words, code or a caption.
fn is_marks(line: &str) -> bool {
    let is_capitalised =
        line.as_bytes().windows(2).any(|pair| pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase());
    !has_word(line) && !is_capitalised && !line.contains([':', '=', '(', ')'])
}
