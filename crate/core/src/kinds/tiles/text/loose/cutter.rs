//! Cuts stacks into the grids of boards.
//!
//! The tiles 1 to n show where a board begins and ends. So each way to cut a stack is tried, the plainest first,
//! and one is taken only if it numbers its boards and accounts for every field. Failing that, the stack is one
//! grid, as it was written.

use std::collections::HashSet;

use super::{
    grid::{TELLING, TextGrid},
    headings::{are_headings, is_size, may_head},
    marks::{self, empty_mark, is_mark},
    passages::passages,
    rectangle::{in_columns, rectangle, tidy, uneven, unpacked},
};
use crate::{
    Error, fact,
    kinds::tiles::text::tally::Fit,
    text::{
        ReadOptions,
        runs::{Field, Row, Stack, is_packed},
        tokens::Token,
    },
};

pub struct Cutter<'a> {
    pub text: &'a str,
    pub options: &'a ReadOptions,
}

type Way<'a> = fn(&Cutter<'a>, &[Row<'a>], usize) -> Option<Vec<TextGrid<'a>>>;

impl<'a> Cutter<'a> {
    pub fn grids(&self, stacks: Vec<Stack<'a>>) -> Vec<TextGrid<'a>> {
        passages(self.text, stacks).flat_map(|rows| self.cut(&rows)).collect()
    }

    /// Under the caption that a writer puts first, the cells are simply counted off: a board, and perhaps its goal.
    pub fn declared(&self, tokens: &[Token], (rows, cols): (usize, usize)) -> Option<Vec<TextGrid<'a>>> {
        let is_cell = |token: &&Token| {
            token.is_content()
                && token.line > 1
                && !["board", "goal", "Goal"].contains(&token.text(self.text))
        };
        let cell = |token: &Token| Row {
            fields: vec![Field::new(*token, self.text)],
            line: token.line as usize,
            run: 0,
            follows_arrow: false,
        };
        let (cells, size): (Vec<Row>, _) =
            (tokens.iter().filter(is_cell).map(cell).collect(), rows.checked_mul(cols)?);
        let grid =
            |cells: &[Row<'a>]| self.grid(cells.iter().map(|cell| cell.fields[0]).collect(), cols, cells);
        [size, size.checked_mul(2)?].contains(&cells.len()).then(|| cells.chunks(size).map(grid).collect())
    }

    fn cut(&self, rows: &[Row<'a>]) -> Vec<TextGrid<'a>> {
        let ways: [Way<'a>; 6] =
            [Self::whole, Self::headed_rows, Self::listed, Self::stacked, Self::side_by_side, Self::in_two];
        if let Some(grids) = self.whole(rows, 0).filter(|grids| grids[0].fit == Fit::Complete) {
            return grids;
        }
        let heads = rows[..rows.len() - 1]
            .iter()
            .take(3)
            .take_while(|row| is_size(row) || are_headings(&row.fields))
            .count();
        for fit in [Fit::Complete, Fit::Nearly] {
            for (above, body) in (0..=heads).map(|count| rows.split_at(count)) {
                let is_shown = !above.is_empty() || body.iter().any(|row| row.follows_arrow);
                let least = if fit == Fit::Nearly {
                    9
                } else if is_shown {
                    4
                } else {
                    TELLING
                };
                let spread = unpacked(self.text, body).filter(|_| fit == Fit::Complete);
                for (body, way) in [Some(body), spread.as_deref()]
                    .into_iter()
                    .flatten()
                    .flat_map(|body| ways.map(|way| (body, way)))
                {
                    let is_spread = spread.as_deref().is_some_and(|spread| std::ptr::eq(spread, body));
                    let is_marked = |grid: &TextGrid| {
                        !is_spread || grid.fields.len() >= 9 || grid.fields.iter().any(is_mark)
                    };
                    let is_numbered = |grids: &Vec<TextGrid>| {
                        let good = grids.iter().filter(|grid| grid.fit >= fit && is_marked(grid)).count();
                        2 * good > grids.len() && above.iter().all(|row| may_head(row, &grids[0], fit))
                    };
                    if let Some(grids) = way(self, body, least).filter(is_numbered) {
                        return self.headed(grids, above);
                    }
                }
            }
        }
        self.as_written(rows)
    }

    /// Rows that no cut numbers: a board of twins or words, or one with a fault.
    fn as_written(&self, rows: &[Row<'a>]) -> Vec<TextGrid<'a>> {
        let runs = || rows.chunk_by(|a, b| a.run == b.run);
        if runs().count() > 1 && runs().any(|run| run.len() > 1) {
            return runs().flat_map(|run| self.cut(run)).collect();
        }
        if let Some(grids) = self.side_by_side(rows, 1).filter(|_| rows.iter().any(|row| row.follows_arrow)) {
            return grids;
        }
        let width = rows[rows.len() / 2].fields.len();
        let is_odd = |row: &Row| row.fields.len() != width;
        let is_title = |row: &Row| is_odd(row) && row.fields.iter().any(|field| field.is_word());
        let rows = &rows[rows.iter().take_while(|row| is_title(row)).count()..];
        let rows = &rows[..rows.len() - rows.iter().rev().take_while(|row| is_title(row)).count()];
        let (above, body) = rows.split_at(
            rows.iter()
                .take(2)
                .take_while(|row| {
                    is_size(row)
                        && row.fields.len() < width
                        && (row.fields.len() == 1
                            || rows.len() == 1 + row.fields[0].number.unwrap_or(0) as usize)
                })
                .count(),
        );
        let is_packed = |spread: &Vec<Row>| {
            let marks = spread
                .iter()
                .flat_map(|row| &row.fields)
                .filter(|field| marks::rank(**field).is_some() || field.number == Some(0));
            let are_words = body.iter().flat_map(|row| &row.fields).all(|field| field.unquoted().len() > 1);
            let is_list = body.len() == 1 || body.iter().all(|row| row.fields.len() == 1);
            // A word of marks alone is the empty cell, unless other words hold such marks too.
            let has_marks = |row: &&Row| row.fields.iter().any(|field| marks::rank(*field).is_some());
            let is_bare =
                empty_mark(&body[0].fields).is_none() || spread.iter().filter(has_marks).count() > 2;
            let is_capitals = || {
                body.iter().flat_map(|row| &row.fields).all(|field| {
                    !field.written.contains(|mark: char| mark.is_lowercase() || mark.is_numeric())
                })
            };
            let marks = marks.count();
            is_list
                && are_words
                && is_bare
                && ((marks == 1 || marks > 1 && is_capitals()) && spread.len() > 1
                    || body.len() == 1 && is_packed(body[0].fields[0]))
        };
        let spread = unpacked(self.text, body).filter(is_packed);
        let body = spread.as_deref().unwrap_or(body);
        let grid = match self.whole(body, 0) {
            // A gap is believed only where it completes the tiles.
            Some(mut grids) if body.iter().all(|row| row.fields.len() == grids[0].cols) => grids.remove(0),
            _ => {
                let fields: Vec<Field> = body.iter().flat_map(|row| &row.fields).copied().collect();
                TextGrid { fault: Some(uneven(body)), ..self.grid(fields.clone(), fields.len(), body) }
            }
        };
        let is_serial = spread.is_some() && body.len() == 1 && grid.fit == Fit::Unnumbered;
        let fault = || Error::Input(fact!(DigitsNotTiles { line: grid.lines.start }));
        self.headed(vec![TextGrid { fault: grid.fault.clone().or(is_serial.then(fault)), ..grid }], above)
    }

    fn grid(&self, fields: Vec<Field<'a>>, cols: usize, rows: &[Row<'a>]) -> TextGrid<'a> {
        let (first, last) = (&rows[0], &rows[rows.len() - 1]);
        let fields = marks::in_hexadecimal(&fields).unwrap_or(fields);
        TextGrid {
            fit: marks::fit(&fields),
            fields,
            cols,
            lines: first.line..last.line + 1,
            place: first.place(self.text).start..last.place(self.text).end,
            sizes: Vec::new(),
            numbering: Vec::new(),
            follows_arrow: first.follows_arrow,
            fault: None,
        }
    }

    /// Gives the rows above some boards their roles.
    fn headed(&self, mut grids: Vec<TextGrid<'a>>, above: &[Row<'a>]) -> Vec<TextGrid<'a>> {
        for row in above {
            let is_size = is_size(row) && !(row.fields.len() == 2 && row.fields[0].number == Some(0));
            let first = &mut grids[0];
            if is_size { &mut first.sizes } else { &mut first.numbering }.extend(&row.fields);
            first.lines.start = first.lines.start.min(row.line);
        }
        grids
    }

    fn whole(&self, rows: &[Row<'a>], _least: usize) -> Option<Vec<TextGrid<'a>>> {
        let (fields, cols) = rectangle(self.text, rows, self.options.gap).ok()?;
        // A gap can stand for the empty cell only if nothing else does.
        let has_gap = rows.iter().any(|row| row.fields.len() < cols);
        let is_one = !rows[1..].iter().any(|row| row.follows_arrow)
            && (!has_gap || fields.iter().filter(|field| is_mark(field)).count() == 1);
        is_one.then(|| vec![self.grid(fields, cols, rows)])
    }

    /// A heading before each row.
    fn headed_rows(&self, rows: &[Row<'a>], least: usize) -> Option<Vec<TextGrid<'a>>> {
        let (fields, cols) = rectangle(self.text, rows, None).ok()?;
        let numbering: Vec<Field> = fields.iter().step_by(cols).copied().collect();
        let cells: Vec<Field> = fields.chunks(cols).flat_map(|row| &row[1..]).copied().collect();
        let is_possible =
            rows.len() > 1 && cols > 2 && rows[0].line < rows[1].line && are_headings(&numbering);
        let is_telling = cells.len() >= if least == TELLING { 8 } else { least };
        (is_possible && is_telling).then(|| vec![TextGrid { numbering, ..self.grid(cells, cols - 1, rows) }])
    }

    /// A board in each run. Up to three fields before it may number it or give its size.
    fn listed(&self, rows: &[Row<'a>], least: usize) -> Option<Vec<TextGrid<'a>>> {
        let runs: Vec<&[Row]> = rows.chunk_by(|a, b| a.run == b.run).collect();
        if runs.len() > 1 && 2 * runs.iter().filter(|run| run.len() > 1).count() > runs.len() {
            return Some(runs.into_iter().flat_map(|run| self.cut(run)).collect());
        }
        let is_column = rows.iter().all(|row| row.fields.len() == 1);
        let column =
            is_column.then(|| [Row { fields: rows.iter().map(|row| row.fields[0]).collect(), ..rows[0] }]);
        let rows = column.as_ref().map_or(rows, |column| column);
        let part = |row: &Row<'a>, before: usize| {
            let (lead, cells) = row.fields.split_at(before.min(row.fields.len() - 1));
            let is_size = matches!(lead, [.., rows, cols] if rows.number.zip(cols.number).is_some_and(|(rows, cols)| rows as u64 * cols as u64 == cells.len() as u64));
            let mut grid = self.grid(cells.to_vec(), cells.len(), std::slice::from_ref(row));
            if is_size { &mut grid.sizes } else { &mut grid.numbering }.extend(lead);
            grid
        };
        let is_possible = |grid: &TextGrid| {
            let (cells, lead) = (grid.fields.len(), grid.numbering.len());
            cells >= least && (lead == 0 || lead == 1 && cells >= 9 && cells.isqrt().pow(2) == cells)
        };
        let score = |&before: &usize| {
            let sample = rows.iter().take(20).map(|row| part(row, before));
            sample.filter(is_possible).map(|grid| grid.fit as usize).sum::<usize>()
        };
        let best = (0..4).rev().max_by_key(score).filter(|best| score(best) > 0)?;
        Some(rows.iter().map(|row| part(row, best)).collect())
    }

    /// Boards under one another, the second of which starts in the first row that repeats a number.
    fn stacked(&self, rows: &[Row<'a>], least: usize) -> Option<Vec<TextGrid<'a>>> {
        let (mut seen, cols) = (HashSet::new(), rows.iter().map(|row| row.fields.len()).max()?);
        let repeats = |row: &Row| {
            !row.fields
                .iter()
                .filter_map(|field| field.number)
                .all(|number| number == 0 || seen.insert(number))
        };
        let heights = [rows.iter().position(repeats)?, cols];
        let is_slashed = rows[0].line == rows[rows.len() - 1].line
            && self.text[rows[0].place(self.text).end..].trim_start().starts_with('/');
        let height = heights
            .into_iter()
            .find(|&height| height > 1 && height < rows.len() && rows.len().is_multiple_of(height))?;
        let boards =
            rows.chunks(height).map(|rows| self.whole(rows, 0).unwrap_or_else(|| self.as_written(rows)));
        (height * cols >= least && !is_slashed).then(|| boards.flatten().collect())
    }

    /// Boards of one width beside one another.
    fn side_by_side(&self, rows: &[Row<'a>], least: usize) -> Option<Vec<TextGrid<'a>>> {
        let join = |line: &[Row<'a>]| Row {
            fields: line.iter().flat_map(|row| &row.fields).copied().collect(),
            ..line[0]
        };
        let mut lines: Vec<Row> = rows.chunk_by(|a, b| a.line == b.line).map(join).collect();
        tidy(&mut lines);
        let lines = lines.get(..lines.len().max(1))?;
        let (fields, width) = rectangle(self.text, lines, None)
            .ok()
            .or_else(|| in_columns(self.text, lines).filter(|_| least > 1))?;
        let has_arrow = rows.iter().any(|row| row.follows_arrow);
        let boards = fields.iter().filter(|field| field.number == Some(1)).count();
        let count = [boards, 2]
            .into_iter()
            .find(|&count| count > 1 && width.is_multiple_of(count) && (least > 1 || count == 2))?;
        let cols = width / count;
        let board = |index: usize| {
            let cells = fields.chunks(cols).skip(index).step_by(count).flatten().copied().collect();
            TextGrid { follows_arrow: has_arrow && index > 0, ..self.grid(cells, cols, rows) }
        };
        let is_possible =
            (lines.len() > 1 && cols > 1 || has_arrow && rows.len() == 2) && fields.len() / count >= least;
        is_possible.then(|| (0..count).map(board).collect())
    }

    /// Two boards that tabs or an arrow keep apart, although their columns are not aligned.
    fn in_two(&self, rows: &[Row<'a>], least: usize) -> Option<Vec<TextGrid<'a>>> {
        rows.chunk_by(|a, b| a.line == b.line).all(|line| line.len() == 2).then_some(())?;
        let follows_arrow = rows.iter().any(|row| row.follows_arrow);
        let board = |index: usize| {
            let own =
                rows.iter().skip(index).step_by(2).map(|row| Row { follows_arrow: false, ..row.clone() });
            let (fields, cols) = rectangle(self.text, &Vec::from_iter(own), None).ok()?;
            let grid =
                TextGrid { follows_arrow: follows_arrow && index > 0, ..self.grid(fields, cols, rows) };
            (rows.len() > 2 && grid.fields.len() >= least).then_some(grid)
        };
        (0..2).map(board).collect()
    }
}
