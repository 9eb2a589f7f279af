//! Tile boards as text: the exact form, the loose ones, two contests' inputs, the styles of writing, and links.

mod cycles;
pub mod exact;
mod glued_grid;
mod goal;
mod link;
mod loose;
mod remarks;
mod styles;
mod tally;
mod thorough_testing;
mod write;

use tally::{Fit, Tally};

use super::{Board, Cell, Goal, Puzzle};
use crate::{
    Error, Result,
    grid::Size,
    text::{
        Claim, Format, Notes, Offer, ReadOptions, ReadsBack, Role, Style, Written, contest,
        source::{filled_lines, has, trim},
    },
};

/// A first line that asks for the exact form, as `format` does.
const EXACTLY: &str = "Exactly as written:";

impl Written for Puzzle {
    const STYLES: &[Style] = &[Style::Text, Style::Python, Style::Latex, Style::Csv];

    fn recognise(text: &str) -> Option<Format> {
        match contest::sizes_above_marks(text) {
            _ if trim(text).starts_with(EXACTLY) => Some(Format::Board),
            _ if thorough_testing::resembles(text) => Some(Format::ThoroughTesting),
            sizes => (sizes == Some(2)).then_some(Format::GluedGrid),
        }
    }

    fn offers(text: &str, format: Option<Format>, options: &ReadOptions) -> Vec<Offer<Self>> {
        match format {
            Some(format @ Format::GluedGrid) => {
                vec![contest::offer(text, format, "Glued Grid", glued_grid::read(text))]
            }
            Some(format @ Format::ThoroughTesting) => {
                vec![contest::offer(text, format, "ThoroughTesting", thorough_testing::read(text))]
            }
            _ => match format.is_none().then(|| cycles::offer(text, options)).flatten() {
                Some(offer) => vec![offer],
                None => exact_and_loose(text, format, options, None),
            },
        }
    }

    fn settle(&mut self, format: Format, options: &ReadOptions, notes: &mut Notes) -> Result<()> {
        if let Some(text) = &options.goal {
            self.goal = read_goal(text, &self.board, options)?;
        }
        self.goal.check(&self.board)?;
        if options.format != Some(Format::Board) && matches!(format, Format::Board | Format::Loose) {
            if !notes.assumptions.is_empty() && self.goal == Goal::default() && options.goal.is_none() {
                notes.assume("goal: rows");
            }
            notes.warnings.extend(remarks::slips(&self.board));
        }
        Ok(())
    }

    fn canonical(&self) -> Result<[String; 2]> {
        Ok([&self.board, &self.goal.lay_over(&self.board)?].map(exact::write))
    }

    fn write(&self, style: Style, reads_back: ReadsBack) -> Result<String> {
        write::write(self, style, reads_back)
    }

    fn label(&self, cell: usize) -> Option<String> {
        Some(self.board.text(self.board[cell].label()?).to_string())
    }
}

/// The exact form comes first, and where it is certain the text is never cut into tokens.
fn exact_and_loose(
    text: &str,
    format: Option<Format>,
    options: &ReadOptions,
    like: Option<Size>,
) -> Vec<Offer<Puzzle>> {
    let wants = |own| format.is_none_or(|format| format == own);
    let exact =
        (wants(Format::Board) && !options.is_guided()).then(|| exact_offer(text, format.is_some(), options));
    let mut offers = Vec::from_iter(exact.flatten());
    if wants(Format::Loose) && offers.iter().all(|offer| offer.claim < Claim::Certain) {
        offers.extend(loose::offer(text, options, like));
    }
    offers
}

fn exact_offer(text: &str, is_asked_for: bool, options: &ReadOptions) -> Option<Offer<Puzzle>> {
    let body = trim(text).strip_prefix(EXACTLY).unwrap_or(text);
    let refusal = |claim, error| Some(Offer::new(Format::Board, claim, Err(error)));
    let exact::Scanned { board, has_dot, goal: goal_text } =
        match exact::scan(exact::Scanner::new(body, b' ')) {
            Ok(scanned) => scanned,
            Err(error) if is_asked_for || matches!(error, Error::Limit(_)) => {
                return refusal(Claim::Certain, error);
            }
            Err(error) => {
                return refusal(Claim::Last, error).filter(|_| body.contains('/') && !body.contains("//"));
            }
        };
    let goal_start = goal_text.map_or(text.len(), |goal| goal.as_ptr() as usize - text.as_ptr() as usize);
    let claim =
        if is_asked_for { Claim::Certain } else { claim(trim(&text[..goal_start]), &board, has_dot)? };
    let goal = match goal_text {
        Some(goal) if trim(goal).is_empty() => Err(Error::input("The arrow has no goal after it.")),
        Some(goal) => read_goal(goal, &board, options).and_then(|goal| goal.check(&board).map(|()| goal)),
        None => Ok(Goal::default()),
    };
    // Over several lines, an arrow may stand between boards that are side by side, or in a list of pairs.
    let claim = if goal.is_err() && !is_asked_for && (!has_dot || trim(text).contains('\n')) {
        Claim::Last
    } else {
        claim
    };
    let is_open = board.cells().iter().all(|cell| cell.is_open());
    let mut choices =
        remarks::other_shapes(if is_open { board.size().cells() } else { 0 }, board.size().rows(), options);
    let has_zero = !has_dot && board.empty_cells().next().is_some();
    choices.extend(if has_dot { Vec::new() } else { remarks::other_marks(&board, has_zero, options) });

    let mut offer = Offer {
        choices,
        ..Offer::whole(text, Format::Board, claim, goal.map(|goal| Puzzle { board, goal }))
    };
    if let Ok([found]) = offer.boards.as_deref_mut() {
        found
            .notes
            .assumptions
            .extend((has_zero && !is_asked_for).then(|| "read 0 as the empty cell".into()));
        offer.spans = vec![(0..goal_start, Role::Cell), (goal_start..text.len(), Role::Goal)];
    }
    Some(offer)
}

/// Almost any text is an exact board with odd labels, so that reading needs a sign: a `.`, walls, or the tiles 1 to n.
fn claim(text: &str, board: &Board, has_dot: bool) -> Option<Claim> {
    let (size, names) = (board.size(), board.names());
    let is_punctuation =
        |mark| ",;:=|&[](){}<>`".contains(mark) || ('─'..='╿').contains(&mark) || "→⇒".contains(mark);
    let is_decorated = |name: &String| {
        name.trim_matches(is_punctuation) != name
            || name.contains(is_punctuation) && name.contains(char::is_numeric)
    };
    let is_one_line = !has(text, b'\n') && !has(text, b'\r');
    let is_canonical = || has_dot && is_one_line && text.starts_with(&exact::write(board));
    if names.iter().any(is_decorated) {
        return if is_canonical() { Some(Claim::Certain) } else { has_dot.then_some(Claim::Last) };
    }
    let (has_empty, is_list) = (board.cells().contains(&Cell::Empty), size.rows() == 1 || size.cols() == 1);
    let is_walled = || board.cells().iter().any(|cell| !cell.is_open());
    let is_numbered =
        || has_empty && !is_list && names.is_empty() && Tally::of_board(board).fit() == Fit::Complete;
    let is_parted = || !is_one_line && (text.contains('/') || text.lines().any(|line| trim(line).is_empty()));
    let is_sentence = |(_, line): (usize, &str)| {
        let mut words = line.split_whitespace();
        let is_capitalised = words
            .next()
            .is_some_and(|word| word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase));
        is_capitalised && line.matches(char::is_alphabetic).count() > 5
            || line.starts_with("# ") && line.contains(char::is_alphabetic) && line.len() > 4 * size.cols()
    };
    let has_words = names.iter().any(|name| name.matches(char::is_alphabetic).count() > 1);
    let last_row = &board.cells()[size.cells() - size.cols()..];
    let ends_in_names =
        last_row.iter().any(|cell| cell.label().is_some_and(|label| label.number().is_none()));
    Some(match () {
        () if is_one_line
            && (has_dot && (names.is_empty() || size.rows() > 1) || has_empty && !is_list && !has_words) =>
        {
            Claim::Certain
        }
        () if is_numbered() => Claim::Certain,
        () if is_parted() || !is_one_line && !names.is_empty() && filled_lines(text).any(is_sentence) => {
            Claim::Last
        }
        () if names.is_empty() && is_walled() => Claim::Certain,
        () if has_dot
            || has_empty
                && (has_words && ends_in_names && !is_list
                    || size.cols() == 1 && size.rows() < 9 && is_one_line) =>
        {
            Claim::Likely
        }
        () if is_list && !has_empty && !is_walled() => return None,
        () => Claim::Last,
    })
}

/// A goal is read like any board, but for a list, which takes the board's shape.
fn read_goal(text: &str, board: &Board, options: &ReadOptions) -> Result<Goal> {
    let format = options.format.filter(|&format| format == Format::Board);
    let options = ReadOptions { format, empty: options.empty.clone(), ..ReadOptions::default() };
    goal::read(text, board, &|text| {
        let exact = exact::read(text);
        if format.is_some() || exact.as_ref().is_ok_and(|goal| Goal::Drawn(goal.clone()).check(board).is_ok())
        {
            return exact;
        }
        let Some(loose) = loose::offer(text, &options, Some(board.size())) else { return exact };
        match &mut loose.boards?[..] {
            [found] if found.puzzle.as_ref().map_or(true, |read| read.goal == Goal::default()) => {
                Ok(found.puzzle.clone()?.board)
            }
            _ => Err(Error::input("It holds more than one board.")),
        }
    })
}
