//! Boards as homework, programs, spreadsheets and forums write them.
//!
//! No form has a reader of its own. Each step knows one kind of variation, and the forms are their products:
//!
//! | step | gives |
//! |---|---|
//! | `text::tokens`, `text::runs` | stacks of rows of fields |
//! | `passages` | the rows that belong together |
//! | `cutter`, with `rectangle` and `headings` | a `grid` for each board: its fields, its size line and its numbering |
//! | `candidates` | the grids that could be boards, and the evidence for each |
//! | `settle`, with `marks` | a board from each grid |
//!
//! What stands around the boards is for `formats::context`. It all takes linear time.

mod candidates;
mod cutter;
mod grid;
mod headings;
mod marks;
mod passages;
mod rectangle;
mod settle;

use grid::TextGrid;
pub(super) use marks::rank as rank_as_mark;
use settle::Settler;

use super::{remarks, tally::Fit};
use crate::{
    Error, fact,
    kinds::tiles::{Goal, TilePuzzle},
    text::{
        About, Choice, Claim, Evidence, Format, Input, Offer, ReadOptions, Role, SHOWN_BYTES, Side, Sighting,
        Span, runs::Field, sizes, tokens::Token, words::says_goal,
    },
};

pub(super) fn offer(input: &Input, options: &ReadOptions) -> Option<Offer<TilePuzzle>> {
    let refusal = |error| Some(Offer::new(Format::Loose, Claim::Possible, Err(error)));
    let (text, tokens) = match input.tokens() {
        Ok(tokens) => (input.text, tokens),
        Err(error) => return refusal(error),
    };
    let mut grids = candidates::find(text, tokens, options);
    settle::tell_numbers_from_sizes(&mut grids);
    let is_declared = sizes::declared(text).is_some();
    let settler = Settler {
        text,
        options,
        stated: stated(text, &grids),
        is_declared,
        first: grids.first()?,
        boards: grids.len(),
    };
    let mut boards: Vec<_> = grids.iter().map(|grid| sighting(&settler, tokens, grid)).collect();
    if is_any_matrix(text, &grids[0]) {
        boards.iter_mut().for_each(|board| board.evidence = board.evidence.min(Evidence::Plain));
    }
    if let Some(error) = boards.iter().all(|it| it.puzzle.is_err()).then(|| failed_formula(input)).flatten() {
        return refusal(error);
    }
    let claim = match grids.iter().filter(|grid| grid.fit > Fit::Unnumbered && grid.fault.is_none()).count() {
        _ if is_declared => Claim::Certain,
        0 if boards.iter().all(|it| it.evidence == Evidence::Faint) => Claim::Faint,
        0 => Claim::Possible,
        1 => Claim::Likely,
        _ => Claim::Certain,
    };
    let choices = match &boards[..] {
        [Sighting { puzzle: Ok(read), .. }] => settler.other_readings(&grids[0], &read.board),
        _ => Vec::new(),
    };
    Some(Offer { choices, ..Offer::new(Format::Loose, claim, Ok(boards)) })
}

/// The numbers 1 to n with none empty are everybody's example of a matrix, unless they are called a goal: in order,
/// or along a path of equal steps, as in a spiral or a knight's tour.
fn is_any_matrix(text: &str, first: &TextGrid) -> bool {
    let mut cells = vec![None; first.fields.len()];
    for (cell, field) in first.fields.iter().enumerate() {
        let Some(slot) = field.number.and_then(|it| cells.get_mut((it as usize).checked_sub(1)?)) else {
            return false;
        };
        *slot = Some(cell);
    }
    let Some(cells) = Option::<Vec<usize>>::from_iter(cells) else { return false };
    let (cols, step) = (first.cols, |a: usize, b: usize| a.abs_diff(b).pow(2));
    let length = |pair: &[usize]| step(pair[0] / cols, pair[1] / cols) + step(pair[0] % cols, pair[1] % cols);
    let is_path = cells.len() > 8 && cells.windows(2).all(|pair| length(pair) == length(&cells));
    (cells.is_sorted() || is_path) && !says_goal(&text[..first.place.start])
}

fn sighting(settler: &Settler, tokens: &[Token], grid: &TextGrid) -> Sighting<TilePuzzle> {
    let (text, mut about) = (settler.text, About { is_loose: true, ..About::default() });
    let board = settler.board(grid, &mut about.notes).and_then(|board| match settler.options.format {
        None if !settler.is_declared && remarks::is_klotski_by_types(&board) => {
            let message = fact!(NumbersMayBeBlockTypes { line: grid.lines.start });
            Err(Error::doubt(
                message,
                vec![Choice::of(fact!(ChoiceTiles), |it| it.format = Some(Format::Loose))],
            ))
        }
        _ => Ok(board),
    });
    let evidence = match settler.is_declared {
        true => Evidence::Strong,
        false => candidates::evidence(text, tokens, grid, board.is_ok()),
    };
    // A goal that is a list takes the shape of its start.
    let is_list = grid.is_list() && !settler.is_by_columns(grid) && !settler.is_declared;
    about.as_goal = (is_list || board.is_err()).then(|| spelt(text, grid));
    about.name = grid.numbering.first().filter(|_| grid.is_list()).map(|field| field.bare().to_owned());
    about.side = settler.is_listed(grid).then_some(Side::Start);
    about.follows_arrow = grid.follows_arrow;
    about.spans = if text.len() <= SHOWN_BYTES { spans(text, grid) } else { Vec::new() };
    let puzzle = board.map(|board| TilePuzzle { board, goal: Goal::default() });
    Sighting {
        about,
        ..Sighting::new((grid.place.clone(), grid.lines.clone()), evidence, Format::Loose, puzzle)
    }
}

/// The size that the words around the grids state.
fn stated(text: &str, grids: &[TextGrid]) -> [Option<usize>; 2] {
    let starts = [0].into_iter().chain(grids.iter().map(|grid| grid.place.end));
    let ends = grids.iter().map(|grid| grid.place.start).chain([text.len()]);
    let parts: Vec<&str> = starts.zip(ends).filter_map(|(start, end)| text.get(start..end)).collect();
    sizes::stated(parts.join("\0").trim_end())
}

/// A grid's own cells, as rows with commas.
fn spelt(text: &str, grid: &TextGrid) -> String {
    if grid.fault.is_some() {
        return text[grid.place.clone()].to_owned();
    }
    let cell = |field: &Field| match field.number {
        Some(number) => number.to_string(),
        None if field.is_blank() => ".".into(),
        None => field.written.into(),
    };
    let cols = if grid.is_list() { grid.fields.len() } else { grid.cols };
    let rows = grid.fields.chunks(cols).map(|row| Vec::from_iter(row.iter().map(cell)).join(", "));
    Vec::from_iter(rows).join("\n")
}

fn spans(text: &str, grid: &TextGrid) -> Vec<Span> {
    let parts = [(&grid.sizes, Role::Size), (&grid.numbering, Role::Numbering), (&grid.fields, Role::Cell)];
    parts.iter().flat_map(|(fields, role)| fields.iter().map(|field| (field.place(text), *role))).collect()
}

/// A spreadsheet's error value breaks its row, so it is the cause to name where nothing can be read.
fn failed_formula(input: &Input) -> Option<Error> {
    const VALUES: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    input.lines().find_map(|(number, line)| {
        let value = VALUES.into_iter().find(|value| line.contains(value))?;
        Some(Error::Input(fact!(FormulaFailed { line: number, value })))
    })
}
