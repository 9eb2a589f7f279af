//! Finds the boards among rows of cells.
//!
//! Rows may start with a size line or column headings, have an index before each, or hold two boards. Each
//! possibility is tried, and the first whose tiles are exactly 1 to n wins; failing that, the nearest.

use super::{
    captions::{Role, Sides},
    empty,
    rectangle::{halves, rectangle},
    sheet::{Row, Sheet},
    word::Word,
};
use crate::{Error, Result, text::tally::Fit};

/// The words of one board, before its shape and its empty cell are settled.
#[derive(Clone, Debug)]
pub(super) struct Grid<'a> {
    pub words: Vec<Word<'a>>,
    pub cols: usize,
    pub line: usize,
    pub role: Option<Role>,
    pub fit: Fit,
    /// The numbers before its first row, and their line.
    pub size_line: Option<(Vec<usize>, usize)>,
    pub assumptions: Vec<&'static str>,
    /// Why its words make only a list, if they were not written as one.
    pub raggedness: Option<Error>,
}

impl<'a> Grid<'a> {
    fn new(mut words: Vec<Word<'a>>, cols: usize, first: &Row) -> Self {
        let mut assumptions = Vec::new();
        let mut numbered = if words.len() <= 36 { words.clone() } else { Vec::new() };
        if empty::read_letters_as_numbers(&mut numbered) && empty::fit(&numbered) > Fit::Unnumbered {
            words = numbered;
            assumptions.push("read A, B, C… as 10, 11, 12…");
        }
        let (line, role, fit) = (first.line, first.role, empty::fit(&words));
        Self { words, cols, line, role, fit, size_line: None, assumptions, raggedness: None }
    }

    pub fn rows(&self) -> usize {
        self.words.len() / self.cols
    }

    /// Whether its size line, if it has one, describes a board of these sides.
    pub fn agrees_with(&self, rows: usize, cols: usize) -> bool {
        let Some((numbers, _)) = &self.size_line else { return true };
        let counts = [rows * cols, rows * cols - 1];
        // A 1 counts the test cases.
        let is_right = |numbers: &[usize]| match *numbers {
            [] => true,
            [side] => [rows, cols] == [side; 2] || counts.contains(&side),
            [a, b] => [a, b] == [rows, cols] || [a, b] == [cols, rows] || counts.contains(&a),
            _ => false,
        };
        is_right(numbers) || numbers.strip_prefix(&[1]).is_some_and(is_right)
    }
}

pub(super) fn least_fit(grids: &[Grid]) -> Fit {
    grids.iter().map(|grid| grid.fit).min().unwrap_or(Fit::Unnumbered)
}

/// Every board of a sheet. One that has the `stated` size is taken as it stands.
pub(super) fn find<'a>(sheet: &Sheet<'a>, stated: Sides) -> Result<Vec<Grid<'a>>> {
    let mut grids = Vec::new();
    for section in sheet.rows.chunk_by(|a, b| a.section == b.section) {
        let whole = best(section, stated, sheet.has_side_arrow);
        let runs = || section.chunk_by(|_, row| !row.follows_break);
        let is_numbered = whole.as_ref().is_ok_and(|whole| least_fit(whole) > Fit::Unnumbered);
        if is_numbered || runs().count() == 1 || runs().all(|run| run.len() == 1) {
            grids.extend(whole?);
            continue;
        }
        for run in runs() {
            grids.extend(best(run, stated, sheet.has_side_arrow)?);
        }
    }
    Ok(grids)
}

fn best<'a>(rows: &[Row<'a>], stated: Sides, has_side_arrow: bool) -> Result<Vec<Grid<'a>>> {
    let width = rows[rows.len() / 2].words.len();
    let is_title = |row: &Row| row.words.first().is_some_and(|word| word.is_prose());
    let is_lead = |row: &&Row| size_numbers(row).is_some() || are_headings(row.words.iter()) || is_title(row);
    let leads = rows[..rows.len() - 1].iter().take(3).take_while(is_lead).count();
    let narrow = rows[..leads]
        .iter()
        .take_while(|row| row.words.len() < width.min(3) || row.words.iter().any(|word| word.text == "×"))
        .count();
    let (mut nearly, mut plainest) = (None, None);
    for skipped in 0..=leads {
        let (above, rest) = rows.split_at(skipped);
        let whole = rectangle(rest).map(|(words, cols)| Grid::new(words, cols, &rest[0]));
        if let Ok(whole) = &whole {
            if stated == Sides::new(whole.rows(), whole.cols) {
                return Ok(vec![Grid { fit: Fit::Complete, ..whole.clone() }]);
            }
            let is_possible =
                |way: &&Way| !has_side_arrow || matches!(way, Way::SideBySide | Way::Interleaved);
            for way in Way::ALL.iter().filter(is_possible) {
                let grids = way.take(whole, rest).map(|grids| headed(grids, above));
                let grids = grids.filter(|grids| are_captions(&above[narrow.min(skipped)..], &grids[0]));
                match grids.as_deref().map(least_fit) {
                    Some(Fit::Complete) => return Ok(grids.unwrap_or_default()),
                    Some(Fit::Nearly) if skipped <= narrow && *way != Way::WithoutIndex => {
                        nearly = nearly.or(grids)
                    }
                    _ => {}
                }
            }
        }
        if skipped == narrow {
            plainest = Some((whole, above, rest));
        }
    }
    let (whole, above, rest) = plainest.expect("the narrow rows are among the leading ones");
    let grids = match (nearly, whole) {
        (Some(grids), _) => return Ok(grids),
        (None, Ok(whole)) if has_side_arrow => side_by_side(&whole, rest).ok_or_else(|| {
            Error::input(format!("The boards beside the arrow, from line {}, differ in width.", whole.line))
        })?,
        (None, Ok(whole)) => vec![whole],
        (None, Err(error)) => vec![ragged(rest, error)?],
    };
    Ok(headed(grids, above))
}

/// The ways to take a rectangle of words.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Whole,
    WithoutIndex,
    WithoutPrefix,
    Stacked,
    SideBySide,
    Interleaved,
}

impl Way {
    const ALL: [Self; 6] = [
        Self::Whole,
        Self::WithoutIndex,
        Self::WithoutPrefix,
        Self::Stacked,
        Self::SideBySide,
        Self::Interleaved,
    ];

    fn take<'a>(self, whole: &Grid<'a>, rows: &[Row<'a>]) -> Option<Vec<Grid<'a>>> {
        let grids = match self {
            Self::Whole => return Some(vec![whole.clone()]),
            Self::WithoutIndex => without_index(whole, &rows[0]).map(|grid| vec![grid]),
            Self::WithoutPrefix => without_prefix(whole, &rows[0]).map(|grid| vec![grid]),
            Self::Stacked => stacked(whole, rows),
            Self::SideBySide => side_by_side(whole, rows),
            Self::Interleaved => interleaved(whole, rows),
        };
        grids.filter(|grids| grids[0].words.len() >= 4)
    }
}

/// The numbers of `3`, `2 5` or `2 x 5`.
fn size_numbers(row: &Row) -> Option<Vec<usize>> {
    let is_pair = matches!(row.words[..], [_, times, _] if ["x", "X", "×", "*"].contains(&times.text));
    let sides = row.words.iter().step_by(if is_pair { 2 } else { 1 }).filter(|word| !word.is_blank());
    let sides = sides.flat_map(|word| word.bare().split(['x', 'X', '×', '*']));
    let numbers: Vec<usize> = sides.take(3).map(|side| side.parse().ok()).collect::<Option<_>>()?;
    (numbers.len() <= 2).then_some(numbers)
}

/// Whether some words could head rows or columns: they count up or down, or are not numbers at all.
fn are_headings<'a>(words: impl Iterator<Item = &'a Word<'a>>) -> bool {
    let numbers: Vec<_> = words.skip_while(|word| word.is_blank()).map(|word| word.number).collect();
    let counts = |step: i32| {
        numbers.windows(2).all(|pair| {
            pair[1].is_some() && pair[0].and_then(|number| number.checked_add_signed(step)) == pair[1]
        })
    };
    numbers.iter().all(Option::is_none) || counts(1) || counts(-1)
}

/// Notes what the rows above some boards say.
fn headed<'a>(mut grids: Vec<Grid<'a>>, above: &[Row]) -> Vec<Grid<'a>> {
    let first = &mut grids[0];
    for row in above {
        match size_numbers(row).filter(|numbers| numbers[..] != [0, 1]) {
            Some(numbers) => first.size_line.get_or_insert((Vec::new(), row.line)).0.extend(numbers),
            None => first.assumptions.push("passed over the headings above the board"),
        }
    }
    grids
}

/// Whether rows that could be cells may be left out: one row of counting headings, or the right size.
fn are_captions(rows: &[Row], grid: &Grid) -> bool {
    let is_counting = |row: &&Row| row.words.len() > 2 && row.words.iter().any(|word| word.number.is_some());
    let is_list = grid.rows() == 1 || grid.cols == 1;
    rows.iter().filter(is_counting).count() <= 1
        && (rows.is_empty() || is_list || grid.cols > 2 || grid.agrees_with(grid.rows(), grid.cols))
}

fn without_index<'a>(whole: &Grid<'a>, first: &Row) -> Option<Grid<'a>> {
    if whole.rows() < 2 || whole.cols < 2 || !are_headings(whole.words.iter().step_by(whole.cols)) {
        return None;
    }
    let words = whole.words.chunks(whole.cols).flat_map(|row| &row[1..]).copied().collect();
    let mut grid = Grid::new(words, whole.cols - 1, first);
    grid.assumptions.push("passed over the heading before each row");
    Some(grid)
}

/// A list that starts with its size, or with its number in a collection.
fn without_prefix<'a>(whole: &Grid<'a>, first: &Row) -> Option<Grid<'a>> {
    let [a, b, ..] = whole.words[..] else { return None };
    let (sides, cells) = (vec![a.number? as usize, b.number.unwrap_or(0) as usize], whole.words.len());
    let has_sides = sides[0].checked_mul(sides[1]) == Some(cells - 2);
    if whole.rows() > 1 || cells < 8 || !has_sides && (cells - 1).isqrt().pow(2) != cells - 1 {
        return None;
    }
    let words = whole.words[if has_sides { 2 } else { 1 }..].to_vec();
    let mut grid = Grid::new(words.clone(), words.len(), first);
    if has_sides {
        grid.size_line = Some((sides, first.line));
    } else {
        grid.assumptions.push("passed over the number before the list");
    }
    Some(grid).filter(|grid| grid.fit == Fit::Complete)
}

/// Boards under one another, the second of which starts in the first row that repeats a word.
fn stacked<'a>(whole: &Grid<'a>, rows: &[Row]) -> Option<Vec<Grid<'a>>> {
    let mut is_seen = vec![false; whole.words.len() + 1];
    let is_repeat = |word: &Word| {
        let seen =
            word.number.filter(|&number| number > 0).and_then(|number| is_seen.get_mut(number as usize));
        seen.is_some_and(|seen| std::mem::replace(seen, true))
    };
    let height = whole.words.iter().position(is_repeat)? / whole.cols;
    let boards = (height * whole.cols >= 4 && rows.len().is_multiple_of(height))
        .then(|| whole.words.chunks(height * whole.cols))?;
    Some(
        boards
            .zip(rows.iter().step_by(height))
            .map(|(words, first)| Grid::new(words.to_vec(), whole.cols, first))
            .collect(),
    )
}

fn side_by_side<'a>(whole: &Grid<'a>, rows: &[Row]) -> Option<Vec<Grid<'a>>> {
    Some(pair(halves(&whole.words, whole.cols)?, whole.cols / 2, &rows[0]))
}

/// Boards side by side whose rows have brackets of their own, and so come in turns.
fn interleaved<'a>(whole: &Grid<'a>, rows: &[Row]) -> Option<Vec<Grid<'a>>> {
    let is_paired = rows.chunk_by(|a, b| a.line == b.line).all(|line| line.len() == 2);
    Some(pair(halves(&whole.words, 2 * whole.cols).filter(|_| is_paired)?, whole.cols, &rows[0]))
}

/// A caption over two boards ends with the role of the right one.
fn pair<'a>([left, right]: [Vec<Word<'a>>; 2], cols: usize, first: &Row) -> Vec<Grid<'a>> {
    vec![Grid { role: None, ..Grid::new(left, cols, first) }, Grid::new(right, cols, first)]
}

/// Uneven rows that hold a whole set of tiles: a list that was wrapped, or else a question.
fn ragged<'a>(rows: &[Row<'a>], error: Error) -> Result<Grid<'a>> {
    let words: Vec<Word> =
        rows.iter().flat_map(|row| &row.words).copied().filter(|word| !word.is_blank()).collect();
    let (cells, side) = (words.len(), words.len().isqrt());
    let grid = Grid::new(words, cells, &rows[0]);
    let is_wrapped = side * side == cells && rows[..rows.len() - 1].iter().all(|row| row.words.len() > side);
    match grid.fit {
        Fit::Complete => Ok(Grid { raggedness: Some(error).filter(|_| !is_wrapped), ..grid }),
        _ => Err(error),
    }
}
