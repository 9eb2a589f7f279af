//! Finds the grids of a text that are boards, or that could be.

use std::collections::BTreeSet;

use super::{
    captions::{Caption, lines_of_words, sides_named, within},
    grids::{Cutter, Grid},
    marks, sizes,
};
use crate::{
    kinds::tiles::text::tally::Fit,
    text::{
        ReadOptions,
        table::{Field, tables},
        tokens::{Class, Token},
    },
};

/// Words are taken for tiles only if that reads more numbers, and comments are searched only if nothing else is a
/// board.
pub fn find<'a>(text: &'a str, tokens: &[Token], options: &'a ReadOptions) -> Vec<Grid<'a>> {
    let cutter = Cutter { text, options };
    if let Some(grids) = sizes::declared(text).and_then(|size| cutter.declared(tokens, size)) {
        return grids;
    }
    let search = |tokens: &[Token], is_field: fn(Field) -> bool| {
        boards_among(text, tokens, cutter.grids(tables(text, tokens, &is_field)))
    };
    let fit = |grids: &[Grid]| grids.iter().filter(|grid| grid.fault.is_none()).map(|grid| grid.fit).max();
    let code: Option<Vec<Token>> = tokens
        .iter()
        .any(|token| token.is_comment)
        .then(|| tokens.iter().filter(|token| !token.is_comment).copied().collect());
    let plain = search(code.as_deref().unwrap_or(tokens), marks::is_cell);
    if fit(&plain) == Some(Fit::Complete) {
        return plain;
    }
    let mut worded = search(code.as_deref().unwrap_or(tokens), |_| true);
    // Sentences make tables of words too, but none with an empty cell.
    worded.retain(|grid| {
        grid.fault.is_none()
            && marks::empty_mark(&grid.fields).is_some()
            && (!grid.is_list() || grid.fit == Fit::Complete)
    });
    let worth = |grids: &[Grid]| {
        let is_whole = grids.iter().any(|grid| grid.fault.is_none() && !grid.is_list());
        (fit(grids) == Some(Fit::Complete), grids.iter().flat_map(Grid::numbers).count(), is_whole)
    };
    match if worth(&worded) > worth(&plain) { worded } else { plain } {
        none if none.is_empty() && code.is_some() => search(tokens, marks::is_cell),
        grids => grids,
    }
}

/// Keeps the grid that is most like a board, and each other that could be a board or a part of that one. So a pair
/// of coordinates or a list of moves is dropped, while a doubtful grid stays and is either read or refused.
fn boards_among<'a>(text: &str, tokens: &[Token], grids: Vec<Grid<'a>>) -> Vec<Grid<'a>> {
    let candidates: Vec<Candidate> =
        grids.into_iter().map(|grid| Candidate::new(text, tokens, grid)).collect();
    let likeness = |grid: &&Grid| (grid.fit > Fit::Unnumbered && grid.fields.len() > 4, grid.fields.len());
    let substantial = candidates.iter().filter(|it| it.is_substantial()).map(|it| &it.grid);
    let Some(main) = substantial.max_by_key(likeness) else { return Vec::new() };
    let kept: Vec<bool> = candidates.iter().map(|it| it.matters_beside(main)).collect();
    candidates.into_iter().zip(kept).filter_map(|(it, is_kept)| is_kept.then_some(it.grid)).collect()
}

/// A grid, with what stands around it.
struct Candidate<'a> {
    grid: Grid<'a>,
    /// The words before it or on the line above, in lower case.
    lead: String,
    /// Whether no sentence or code runs into it or on from it.
    stands_alone: bool,
}

impl<'a> Candidate<'a> {
    fn new(text: &str, tokens: &[Token], grid: Grid<'a>) -> Self {
        let before = within(tokens, grid.place.start.saturating_sub(60)..grid.place.start);
        let lead = lines_of_words(before).next_back().filter(|words| words.line + 1 >= grid.lines.start);
        let next = within(tokens, grid.place.end..grid.place.end + 20).first();
        let stands_alone = lead.as_ref().is_none_or(|words| words.line < grid.lines.start)
            && next.is_none_or(|next| next.class != Class::Word || next.is_comment);
        let lead = lead.map_or("", |Caption { place, .. }| &text[place]).to_lowercase();
        Self { grid, lead, stands_alone }
    }

    /// Whether it is more than the few numbers that any sentence may hold.
    fn is_substantial(&self) -> bool {
        let Self { grid, stands_alone, .. } = self;
        let has_empty_cell =
            grid.fields.iter().any(marks::is_mark) && !grid.fields.iter().all(marks::is_mark);
        let cells = grid.fields.len();
        cells > 1
            && (has_empty_cell && (cells > 3 || *stands_alone)
                || grid.numbers().count() > 3
                || !grid.is_list())
    }

    fn matters_beside(&self, main: &Grid) -> bool {
        let grid = &self.grid;
        let is_main = grid.lines == main.lines && grid.fields.len() == main.fields.len();
        // Without the tiles 1 to n, nothing shows that a row of the same width is not the board's own.
        let may_belong = main.fit != Fit::Complete && grid.cols == main.cols && self.has_numbers();
        is_main
            || may_belong
            || self.is_numbered(main)
            || !self.is_moves() && (self.is_named(main) || self.resembles(main) || self.is_stray_line(main))
    }

    fn has_numbers(&self) -> bool {
        self.grid.numbers().next().is_some()
    }

    /// `moves: 4 7 8`
    fn is_moves(&self) -> bool {
        let names = ["move", "solution", "path", "step", "output"];
        self.grid.is_list() && self.grid.fault.is_none() && names.iter().any(|name| self.lead.contains(name))
    }

    /// It has the tiles 1 to n, and not by chance, as a few numbers in a sentence may.
    fn is_numbered(&self, main: &Grid) -> bool {
        let cells = self.grid.fields.len();
        self.grid.fit > Fit::Unnumbered
            && (cells > 4 && !self.is_moves() || self.stands_alone || cells == main.fields.len())
    }

    /// It is called a start or a goal, and has at least half of a board's cells.
    fn is_named(&self, main: &Grid) -> bool {
        let cells = self.grid.fields.len();
        2 * cells >= main.fields.len()
            && cells > 2
            && self.has_numbers()
            && !sides_named(&self.lead).is_empty()
    }

    /// A board with slips in it: it has three quarters of the main grid's tiles, or is a table as large.
    fn resembles(&self, main: &Grid) -> bool {
        let (grid, cells, wanted) = (&self.grid, self.grid.fields.len(), main.fields.len());
        let shares_tiles = 4 * self.tiles_of(main).len() >= 3 * wanted.min(COMPARED) && cells <= 2 * wanted;
        let is_as_large = cells >= wanted && grid.cols > 2 && !grid.is_list();
        let is_as_good = main.fit == Fit::Unnumbered && 2 * cells >= wanted && grid.numbers().count() > 2;
        shares_tiles || is_as_large || is_as_good
    }

    /// Numbers by themselves that could be a row of the main grid, its size, or the tile that it lacks.
    fn is_stray_line(&self, main: &Grid) -> bool {
        let (grid, cells, wanted) = (&self.grid, self.grid.fields.len(), main.fields.len());
        let is_row = grid.cols == main.cols && cells > 1 || 3 * cells >= 2 * wanted;
        let is_size = cells == 2
            && main.cols == wanted
            && grid.numbers().map(u64::from).product::<u64>() == wanted as u64;
        let is_last_tile =
            grid.lines.start == main.lines.end && self.tiles_of(main).contains(&(wanted as u32));
        self.stands_alone && self.has_numbers() && (is_row || is_size || is_last_tile)
    }

    /// Its numbers that could be tiles of the main grid.
    fn tiles_of(&self, main: &Grid) -> BTreeSet<u32> {
        self.grid.numbers().filter(|&number| number as usize <= main.fields.len()).take(COMPARED).collect()
    }
}

/// So many tiles show whether two grids are alike.
const COMPARED: usize = 1000;
