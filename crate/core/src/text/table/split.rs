//! Lines cut into fields, after RFC 4180 or as Markdown has them.

use std::{cell::RefCell, iter};

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::Row;
use crate::text::{Input, source::place_of, tokens::is_rule};

pub const SEPARATORS: [u8; 4] = *b"\t;,|";

/// Lines over which a quoted field may go on.
const MOST_LINES: usize = 2_000;

/// The rows of a text, without its rules, fences and empty rows. A space as `separator` stands for any white space.
pub fn rows<'a>(input: &Input<'a>, separator: u8) -> impl Iterator<Item = Row<'a>> + use<'a> {
    let (text, mut lines, mut last) = (input.text, input.lines(), input.first_line - 1);
    let place = move |line: &str| place_of(text, line);
    let rows = iter::from_fn(move || {
        let (line, first) = lines.next()?;
        let (is_apart, mut place_of_row) = (line > last + 1, place(first));
        last = line;
        for _ in 0..further_lines(first, lines.clone().map(|(_, line)| line), separator) {
            let (number, line) = lines.next()?;
            (last, place_of_row.end) = (number, place(line).end);
        }
        // Tabs at the ends of a line stand beside empty fields.
        let tabs = |marks: &mut dyn Iterator<Item = u8>| {
            marks.take_while(|&mark| mark == b'\t' && mark == separator).count()
        };
        let start = place_of_row.start - tabs(&mut text[..place_of_row.start].bytes().rev());
        let written = &text[start..place_of_row.end + tabs(&mut text[place_of_row.end..].bytes())];
        let fields = if is_rule(written) { Vec::new() } else { fields(written, separator) };
        Some(Row { line, written, fields, is_apart })
    });
    rows.filter(|row| row.width() > 0)
}

/// The lines that a quoted field takes after its first. A quote that no field's end closes is a slip, and takes none.
fn further_lines<'a>(first: &str, lines: impl Iterator<Item = &'a str>, separator: u8) -> usize {
    let is_odd = |line: &str| line.matches('"').count() % 2 == 1;
    if !is_odd(first) {
        return 0;
    }
    for (count, line) in (1..).zip(lines.take(MOST_LINES)) {
        let line = line.replace("\"\"", "");
        let Some((_, after)) = line.split_once('"') else { continue };
        if after.bytes().next().is_some_and(|next| next != separator) {
            return 0;
        }
        if is_odd(&line) {
            return count;
        }
    }
    0
}

thread_local! {
    /// One for each of the separators. Building a reader takes as long as reading a thousand fields.
    static READERS: RefCell<[Option<Reader>; SEPARATORS.len()]> = RefCell::default();
}

fn fields(row: &str, separator: u8) -> Vec<String> {
    let row = match separator {
        b' ' => return row.split_whitespace().map(String::from).collect(),
        b'|' => row.strip_prefix('|').map_or(row, |row| row.strip_suffix('|').unwrap_or(row)),
        _ => row,
    };
    // People type a space after a comma, which would hide the quote that follows it.
    let row = row.replace(&format!("{} \"", char::from(separator)), &format!("{}\"", char::from(separator)));
    let build = || ReaderBuilder::new().delimiter(separator).build();
    let place = SEPARATORS.iter().position(|&other| other == separator).expect("it is one of them");
    READERS.with_borrow_mut(|readers| read_fields(readers[place].get_or_insert_with(build), &row))
}

fn read_fields(reader: &mut Reader, row: &str) -> Vec<String> {
    let (mut rest, mut buffer, mut filled, mut fields) =
        (row.as_bytes(), vec![0; row.len() + 1], 0, Vec::new());
    reader.reset();
    loop {
        let (result, read, written) = reader.read_field(rest, &mut buffer[filled..]);
        (rest, filled) = (&rest[read..], filled + written);
        match result {
            ReadFieldResult::Field { .. } => {
                let field = String::from_utf8_lossy(&buffer[..std::mem::take(&mut filled)]);
                fields.push(unguarded(field.trim().trim_matches('`')));
            }
            ReadFieldResult::End => return fields,
            _ => {}
        }
    }
}

/// Whether a spreadsheet could start a formula at this byte of a field. One that expects another separator cuts the
/// field there, whatever its quotes.
pub fn is_formula_at(field: &str, at: usize) -> bool {
    starts_formula(&field[..at], &field[at..])
}

fn starts_formula(before: &str, rest: &str) -> bool {
    const CUTS: [char; 5] = [',', ';', '\t', '\r', '\n'];
    let is_padding = |mark: char| mark == '"' || mark.is_whitespace() && !CUTS.contains(&mark);
    rest.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        && before.trim_end_matches(is_padding).chars().next_back().is_none_or(|mark| CUTS.contains(&mark))
}

/// Without the apostrophes that keep a spreadsheet from changing a field.
fn unguarded(field: &str) -> String {
    let is_guard = |&(at, mark): &(usize, char)| {
        let rest = || &field[at + 1..];
        mark == '\''
            && !field.ends_with('\'')
            && if at == 0 { !rest().starts_with('(') } else { starts_formula(&field[..at], rest()) }
    };
    match field {
        "'" => String::new(),
        _ if !field.contains('\'') => field.into(),
        _ => field.char_indices().filter(|mark| !is_guard(mark)).map(|(_, mark)| mark).collect(),
    }
}
