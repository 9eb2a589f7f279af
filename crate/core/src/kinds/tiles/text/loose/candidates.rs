//! Finds the grids of a text that could be boards, and weighs the evidence for each.

use std::collections::BTreeSet;

use super::{
    cutter::Cutter,
    grid::{TELLING, TextGrid},
    marks,
};
use crate::{
    kinds::tiles::text::tally::Fit,
    text::{
        Evidence, ReadOptions,
        runs::{Field, stacks},
        sizes,
        tokens::{Class, Token, within},
    },
};

/// Words are taken for tiles only if that reads more numbers, and comments are searched only if nothing else is a
/// board.
pub fn find<'a>(text: &'a str, tokens: &[Token], options: &'a ReadOptions) -> Vec<TextGrid<'a>> {
    let cutter = Cutter { text, options };
    if let Some(grids) = sizes::declared(text).and_then(|size| cutter.declared(tokens, size)) {
        return grids;
    }
    let search = |tokens: &[Token], is_field: fn(Field) -> bool| {
        boards_among(cutter.grids(stacks(text, tokens, &is_field)))
    };
    let fit =
        |grids: &[TextGrid]| grids.iter().filter(|grid| grid.fault.is_none()).map(|grid| grid.fit).max();
    let code: Option<Vec<Token>> = tokens
        .iter()
        .any(|token| token.is_comment)
        .then(|| tokens.iter().filter(|token| !token.is_comment).copied().collect());
    let plain = search(code.as_deref().unwrap_or(tokens), marks::is_cell);
    if fit(&plain) == Some(Fit::Complete) {
        return plain;
    }
    let mut worded = search(code.as_deref().unwrap_or(tokens), |_| true);
    // Sentences make rows of words too, but none with an empty cell.
    worded.retain(|grid| {
        grid.fault.is_none()
            && marks::empty_mark(&grid.fields).is_some()
            && (!grid.is_list() || grid.fit == Fit::Complete)
    });
    let worth = |grids: &[TextGrid]| {
        let is_whole = grids.iter().any(|grid| grid.fault.is_none() && !grid.is_list());
        (fit(grids) == Some(Fit::Complete), grids.iter().flat_map(TextGrid::numbers).count(), is_whole)
    };
    match if worth(&worded) > worth(&plain) { worded } else { plain } {
        none if none.is_empty() && code.is_some() => search(tokens, marks::is_cell),
        grids => grids,
    }
}

/// Keeps the grid that is most like a board, and each that is numbered or is like that one. So a pair of
/// coordinates is left to the text around the boards, while a damaged board stays, and is refused.
fn boards_among(mut grids: Vec<TextGrid>) -> Vec<TextGrid> {
    grids.retain(|grid| {
        grid.fields.len() > 1 && (grid.fields.len() > 3 || grid.fields.iter().any(marks::is_mark))
    });
    let likeness =
        |grid: &&TextGrid| (grid.fit > Fit::Unnumbered && grid.fields.len() > 4, grid.fields.len());
    let Some(main) = grids.iter().max_by_key(likeness) else { return grids };
    let (wanted, cols, is_numbered) = (main.fields.len(), main.cols, main.fit > Fit::Unnumbered);
    grids.retain(|grid| {
        /// So many tiles show whether two grids are alike.
        const COMPARED: usize = 1000;
        let cells = grid.fields.len();
        let tiles: BTreeSet<u32> =
            grid.numbers().filter(|&tile| tile as usize <= wanted).take(COMPARED).collect();
        let shares_tiles = 4 * tiles.len() >= 3 * wanted.min(COMPARED) && cells <= 2 * wanted;
        let is_as_large = cells >= wanted && (grid.cols > 2 || grid.cols == cols) && !grid.is_list();
        grid.fit > Fit::Unnumbered && (cells > 4 || cells == wanted || !grid.is_list())
            || shares_tiles
            || is_as_large
            || !is_numbered && cells == wanted
    });
    grids
}

pub fn evidence(text: &str, tokens: &[Token], grid: &TextGrid, is_read: bool) -> Evidence {
    let (cells, marks) = (grid.fields.len(), grid.fields.iter().filter(|field| marks::is_mark(field)));
    let (empties, has_dots) = (marks.clone().count(), marks.clone().all(|mark| mark.bare() == "."));
    let is_clean = (empties <= 1 || has_dots) && (!grid.is_list() || grid.numbers().count() + 1 >= cells);
    match grid.fit {
        Fit::Complete if is_clean && (cells >= TELLING || empties > 0 && !is_spread(grid)) => {
            Evidence::Strong
        }
        // A board with a slip and no shape is still the thing to speak of.
        Fit::Nearly if is_clean && !is_read && cells >= 8 && !is_spread(grid) => Evidence::Strong,
        Fit::Complete | Fit::Nearly if is_clean && is_alone(tokens, grid) => Evidence::Plain,
        _ if is_alone(tokens, grid) && has_empty_cell(text, grid) && has_labels(text, grid) => {
            Evidence::Plain
        }
        _ => Evidence::Faint,
    }
}

/// Whether its cells are the characters of words.
fn is_spread(grid: &TextGrid) -> bool {
    let end = |field: &Field| field.written.as_bytes().as_ptr_range().end;
    grid.fields
        .windows(2)
        .take(3)
        .any(|pair| !pair[0].is_blank() && !pair[1].is_blank() && end(&pair[0]) == pair[1].written.as_ptr())
}

/// Whether no other word stands among its cells.
fn is_alone(tokens: &[Token], grid: &TextGrid) -> bool {
    let inside = || within(tokens, grid.place.clone()).iter().filter(|token| !token.is_comment);
    let words = grid.fields.iter().map(|field| field.written.split(' ').count()).sum::<usize>();
    inside().filter(|token| token.is_content()).count() <= words + grid.numbering.len()
        && inside().all(|token| token.class != Class::Colon)
}

/// Whether one mark is plainly the empty cell. The less usual the mark, the fewer cells may have it.
fn has_empty_cell(text: &str, grid: &TextGrid) -> bool {
    let Some(mark) = marks::empty_mark(&grid.fields) else { return false };
    let count = |is_so: &dyn Fn(&Field) -> bool| grid.fields.iter().filter(|field| is_so(field)).count();
    let (empties, zeros) =
        (count(&|&field| marks::is_same(field, mark)), count(&|field| field.number == Some(0)));
    // Bare words are as often code or prose, so they need one of the plainest marks.
    let has_words =
        count(&|field| field.is_word() && field.written == field.bare() && !marks::is_mark(field)) > 0;
    let is_blank_column =
        |col: usize| grid.fields.iter().skip(col).step_by(grid.cols).all(|field| field.is_blank());
    let is_edge = is_blank_column(0) || is_blank_column(grid.cols - 1);
    match mark.bare() {
        "." | "" | "_" => {
            zeros < 2 && !is_edge && !(has_words && text[grid.place.clone()].contains(['(', '{', '[']))
        }
        _ if mark.number.is_some() => {
            2 * empties <= grid.fields.len()
                && count(&|field| field.is_word()) == 0
                && !is_edge_list(grid, zeros)
        }
        _ => zeros < 2 && !has_words && (empties == 1 || marks::rank(mark).is_some()),
    }
}

/// Whether its cells could be a board's labels. A list, large numbers and words cut into letters could be anything,
/// unless the text has no other words.
fn has_labels(text: &str, grid: &TextGrid) -> bool {
    let is_label = |field: &Field| {
        marks::is_mark(field)
            || field.written.starts_with(['"', '\'', '#', '\\']) && field.written.len() < 30
            || field.written.chars().all(|mark| mark.is_alphanumeric() || mark == ' ' || !mark.is_ascii())
    };
    let (cells, written) = (grid.fields.len(), &text[grid.place.clone()]);
    let is_bare = || {
        !text[..grid.place.start].contains(char::is_alphabetic)
            && !text[grid.place.end..].contains(char::is_alphabetic)
    };
    let is_usual = (!grid.is_list() || cells > 100) && grid.numbers().all(|number| number as usize <= cells);
    let is_mixed = || {
        let has_one_mark = written.matches(['_', '.']).count() == 1;
        written.contains(char::is_numeric) && written.contains(char::is_alphabetic)
            || written.contains(char::is_lowercase) && !(has_one_mark && is_bare())
    };
    let is_joined = grid.is_list() && written.contains(['.', '+', '*', '/']) && grid.fault.is_none();
    grid.fields.iter().all(is_label)
        && (is_usual || is_bare())
        && !is_joined
        && !(is_spread(grid) && (is_mixed() || grid.is_list()))
}

/// Pairs of different numbers, no two alike, are more often the edges of a graph.
fn is_edge_list(grid: &TextGrid, zeros: usize) -> bool {
    let edge = |row: &[Field]| Some(row[0].number.zip(row[1].number)?).filter(|(a, b)| a != b);
    let edges = || grid.fields.chunks(2).filter_map(edge).collect::<BTreeSet<_>>();
    grid.cols == 2 && grid.rows() >= if zeros > 1 { 3 } else { 5 } && edges().len() == grid.rows()
}
