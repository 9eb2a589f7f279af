//! Parts and joins tables, so that the rows of one board, or of one list of boards, stand together.

use std::{collections::HashSet, iter, mem};

use super::{captions::sides_named, headings::is_size, marks, rectangle::tidy};
use crate::{
    kinds::tiles::text::tally::Fit,
    text::table::{Field, Row, Table},
};

pub fn passages<'a>(text: &str, tables: Vec<Table<'a>>) -> impl Iterator<Item = Vec<Row<'a>>> {
    let mut tables: Vec<Table> = tables.into_iter().flat_map(|table| paragraphs(text, table)).collect();
    let mut at = 0;
    iter::from_fn(move || {
        let rest = Some(&mut tables[at..]).filter(|rest| !rest.is_empty())?;
        let count = continued(text, rest);
        at += count;
        Some(rest[..count].iter_mut().flat_map(|table| mem::take(&mut table.rows)).collect())
    })
}

/// Parts a table before a size line, and before the moves that were written under it.
fn paragraphs<'a>(text: &str, mut table: Table<'a>) -> Vec<Table<'a>> {
    tidy(text, &mut table.rows);
    let is_moves = |row: &Row| {
        row.fields.iter().all(|field| {
            field.number.is_none()
                && field.bare().len() < 6
                && field.bare().starts_with(|way| "UDLRudlr←↑".contains(way))
        })
    };
    let is_break = |before: &Row, row: &Row| {
        let is_twice = matches!(row.fields[..], [a, b] if a.number.is_some() && a.number == b.number);
        let is_narrow = row.fields.len() + usize::from(!is_twice) < before.fields.len()
            && is_size(row)
            && row.fields.windows(2).all(|pair| pair[0].touches(pair[1]));
        let has_numbers = before.fields.iter().any(|field| field.number.is_some());
        before.line < row.line && has_numbers && (is_narrow || is_moves(row))
    };
    let mut parts: Vec<Table> = Vec::new();
    for row in table.rows {
        match parts.last_mut() {
            Some(Table { rows, .. }) if !is_break(&rows[rows.len() - 1], &row) => rows.push(row),
            last => {
                let may_continue = last.is_none() && table.may_continue;
                parts.push(Table { rows: vec![row], may_continue });
            }
        }
    }
    parts
}

/// How many tables make one, since blank lines or labels may part a board's rows: those that complete a set of
/// tiles, or else single rows that are no boards themselves.
fn continued(text: &str, tables: &[Table]) -> usize {
    const MOST: usize = 64;
    let width = |table: &Table| table.rows[table.rows.len() - 1].fields.len();
    let continues = |pair: &&[Table]| {
        let [before, after] = [&pair[0].rows[0], &pair[1].rows[0]].map(|row| row.place(text));
        let between = || &text[before.end.min(after.start)..after.start];
        pair[1].may_continue && width(&pair[0]) == width(&pair[1]) && sides_named(between()).is_empty()
    };
    let alike = |most| &tables[..1 + tables.windows(2).take(most).take_while(continues).count()];
    if alike(1).len() == 1 {
        return 1;
    }
    let (mut seen, mut fields, mut complete) = (HashSet::new(), Vec::new(), 1);
    for (count, table) in (1..).zip(alike(MOST)) {
        let own =
            || table.rows.iter().filter(|row| row.fields.len() == width(table)).flat_map(|row| &row.fields);
        if !own().filter_map(|field| field.number).all(|number| seen.insert(number)) {
            break;
        }
        fields.extend(own());
        complete = if marks::fit(&fields) == Fit::Complete { count } else { complete };
    }
    let is_board = |fields: &[Field]| {
        (fields.len() < 10 || fields.len().isqrt().pow(2) == fields.len())
            && marks::fit(fields) > Fit::Unnumbered
    };
    let is_row = |table: &Table| matches!(&table.rows[..], [row] if !is_board(&row.fields));
    // Such rows have the same words before them, as `Row 1:` and `Row 2:` do, and no others between them.
    let letters =
        |words: &str| words.matches(|mark: char| mark.is_alphabetic() || mark == '=').collect::<String>();
    let are_alike = |pair: &[Table]| {
        let [before, after] = [&pair[0], &pair[1]].map(|table| table.rows[0].place(text));
        let label = |at: usize| letters(text[..at].rsplit(['\n', '\r']).next().unwrap_or_default());
        let gap = &text[before.end..after.start];
        // Any number between them can only be the next line's own: in `{(0, 0): 1, (0, 1): 2}` they are no rows.
        let is_keyed = (gap.contains(['(', '[', ',']) || !gap.contains('\n'))
            && gap.contains(|mark: char| mark.is_numeric() || mark == ':');
        let between = letters(gap);
        if between.is_empty() {
            label(before.start).is_empty() && !is_keyed
        } else {
            !between.contains('=') && label(before.start).ends_with(&between)
        }
    };
    let rows =
        tables.windows(2).take_while(|pair| pair.iter().all(is_row) && continues(pair) && are_alike(pair));
    if complete > 1 { complete } else { 1 + rows.count() }
}
