//! Tables of boards, with headings or without.

use super::{
    Board, Reader,
    columns::{self, Columns, Place, field, is_board_heading},
    placed, refused,
};
use crate::{
    Error, Result, fact,
    formats::context::second_board,
    search::Metric,
    text::{
        Format, Input, Letters, ReadOptions, Role, Side, sizes,
        source::is_digits,
        table::{self, Row, SEPARATORS, Table, column},
        words::numbering,
    },
};

/// Rows that show how a table is laid out, and the bytes in which they must start.
const SAMPLE: usize = 12;
const GLANCE: usize = 20_000;

pub fn find(input: &Input, options: &ReadOptions) -> Result<Option<Vec<Board>>> {
    // A single record is read as code, unless slidelab wrote it.
    let is_table = |table: &Table| table.rows.len() > 1 || column(table.headings(), "kind").is_some();
    let found = match table::records(input).filter(is_table) {
        Some(table) => {
            let reader = Reader::new(options, "");
            columns::headed(table.headings(), sample(&table), &reader)
                .map(|place| (vec![table], vec![place], reader))
        }
        None if input.lines().nth(1).is_none() => None,
        None => {
            SEPARATORS.into_iter().chain([b' ']).find_map(|separator| parted_by(separator, input, options))
        }
    };
    let Some((tables, places, reader)) = found else { return Ok(None) };
    let mut rows = Vec::new();
    for table in &tables {
        let start = rows.len();
        // Tables that were joined may differ in their columns.
        let own = columns::headed(table.headings(), sample(table), &reader).filter(|_| start > 0);
        rows.extend(read(input, table, own.map_or(places.clone(), |place| vec![place]), &reader, options)?);
        let head = table.head.as_ref().map(|head| (input.place(head.written), Role::Caption));
        rows.get_mut(start).into_iter().for_each(|row: &mut Board| row.about.spans.extend(head.clone()));
    }
    Ok(Some(rows).filter(|rows| !rows.is_empty()))
}

/// The tables of a text and the places of their boards, if this separator gives a column of boards.
fn parted_by<'a>(
    separator: u8,
    input: &Input<'a>,
    options: &ReadOptions,
) -> Option<(Vec<Table<'a>>, Vec<Place>, Reader)> {
    let is_spaced = separator == b' ';
    let glance = input.glance(GLANCE);
    memchr::memchr(separator, glance.text.as_bytes())?;
    let rows = |input| table::rows(input, separator).take(5 * SAMPLE).filter(|row| row.fields.len() > 1);
    let is_head = |row: &Row| !is_spaced && heads_boards(row);
    // Headings stand first, or below a title that is narrower.
    let head = rows(&glance).find(is_head).filter(|head| {
        rows(&glance).next().is_some_and(|first| first.line == head.line || first.width() < head.width())
    });
    let reader = Reader::new(
        options,
        &input.text[..input.place(head.clone().or(rows(&glance).next())?.written).start],
    );
    let below = |input| {
        Vec::from_iter(
            rows(input).filter(|row| head.as_ref().is_none_or(|head| row.line > head.line)).take(SAMPLE),
        )
    };

    let headed = head.as_ref().and_then(|head| columns::headed(&head.fields, &below(input), &reader));
    let sample = below(&glance);
    let mut places = columns::boards(&sample, &reader, is_spaced);
    let has_board = |row: &&Row| places.first().is_some_and(|place| columns::has_board(row, place, &reader));
    let good = Vec::from_iter(sample.iter().filter(has_board));
    // A comma that only ends a line makes no table, and nor does the number of a list.
    let has_others = |row: &&Row| {
        let width = row.width().max(places[0].end);
        width > places[0].len() + usize::from(is_spaced && numbering(row.written).is_some())
    };
    let is_prose_or_code =
        |row: &&Row| is_spaced && row.written.contains([':', '=', '>', '→', '(', '[', '{', '"']);
    let is_shown_by_rows = good.iter().filter(|row| has_others(row)).count() > 1
        && columns::is_most(good.len(), &sample)
        && !good.iter().any(is_prose_or_code);
    let width = usual_width(&good);
    if let Some(place) = headed {
        places.retain(|other| *other != place);
        places.insert(0, place);
    } else if !is_shown_by_rows {
        return None;
    }
    // Headings that are not recognised still stand above the first board.
    let is_words = |row: &&Row| row.fields.len() == width && is_all_words(row);
    let head =
        head.or_else(|| sample.iter().take_while(|row| row.line < good[0].line).find(is_words).cloned());
    let starts_table = |row: &Row| {
        let is_repeated = head.as_ref().is_some_and(|head| row.fields == head.fields);
        is_repeated || row.is_apart && is_head(row) || column(&row.fields, "board").is_some()
    };
    let mut tables = table::tables(input, separator, width, &starts_table);
    tables.retain(|table| table.head.is_some() || head.is_none());
    Some((tables, places, reader))
}

/// Whether a row is headings, of which one names a column of boards.
fn heads_boards(row: &Row) -> bool {
    let is_heading =
        |field: &String| field.len() < 100 && digits(field) < 4 && !field.contains(['=', '[', '{']);
    row.fields.len() > 1
        && row.fields.iter().all(is_heading)
        && row.fields.iter().any(|field| is_board_heading(field))
}

fn is_all_words(row: &Row) -> bool {
    row.fields.iter().all(|field| field.contains(char::is_alphabetic) && digits(field) < 3)
}

fn digits(field: &str) -> usize {
    field.matches(char::is_numeric).count()
}

/// The rows that show how a table is laid out.
fn sample<'a>(table: &'a Table) -> &'a [Row<'a>] {
    &table.rows[..table.rows.len().min(SAMPLE)]
}

/// The number of fields that most of some rows have.
fn usual_width(rows: &[&Row]) -> usize {
    let widths = || rows.iter().map(|row| row.fields.len());
    widths().rev().max_by_key(|&width| widths().filter(|&other| other == width).count()).unwrap_or(0)
}

fn read(
    input: &Input,
    table: &Table,
    places: Vec<Place>,
    reader: &Reader,
    options: &ReadOptions,
) -> Result<Vec<Board>> {
    let (headings, sample) = (table.headings(), sample(table));
    let good = sample
        .iter()
        .filter_map(|row| Some((row, reader.read(row.line, &field(row, &places[0])).0.puzzle.ok()?)));
    let (good, starts): (Vec<&Row>, Vec<_>) = good.unzip();
    let mut columns = Columns::around(places, headings, sample, starts.first());
    if let [_, second] = &columns.boards[..] {
        let is_one_goal =
            sample.len() > 1 && sample.iter().all(|row| field(row, second) == field(&sample[0], second));
        match options.second.or(is_one_goal.then_some(Side::Goal)) {
            Some(Side::Goal) => columns.goal = columns.boards.pop(),
            Some(Side::Start) => {}
            None => {
                return Err(Error::doubt(fact!(TableSecondMayBeGoal), second_board()));
            }
        }
    }
    let width = if table.head.is_some() { headings.len() } else { usual_width(&good) };
    let [kind, size, rows, cols, metric, letters, warnings, error] =
        ["kind", "size", "rows height", "cols columns width", "metric", "letters", "warnings", "error"]
            .map(|names| column(headings, names));
    // JSON records have no line of headings, and their fields cannot slip into other columns.
    let is_json = table.head.as_ref().is_some_and(|head| head.written.is_empty());
    let board = |row: &Row, place: &Place| -> Result<Board> {
        let (line, written) = (row.line, field(row, place));
        if !is_json {
            table.check(row, width)?;
        }
        if place.len() > 1 && row.fields.len() < width {
            return Err(Error::Input(fact!(TableMissingFields { line, fields: row.fields.len(), width })));
        }
        if written.is_empty() {
            return Err(Error::Input(match row.get(error) {
                // The lines that the cause names are those of another text, so it must not stand alone.
                Some(cause) => fact!(RowRefusedEarlier { cause }),
                None => fact!(RowWithoutBoard { line }),
            }));
        }
        let goal = columns.goal.as_ref().map(|place| field(row, place)).filter(|goal| !goal.is_empty());
        let format = match row.get(kind) {
            Some("tiles") => Some(Format::Board),
            Some("dominoes") => Some(Format::Dominoes),
            _ => None,
        };
        let stated = row.get(size).map_or(reader.size, sizes::stated);
        let size = [(rows, stated[0]), (cols, stated[1])]
            .map(|(at, stated)| row.get(at).and_then(|it| it.parse().ok()).or(stated));
        let own = ReadOptions { format, goal: goal.clone(), ..ReadOptions::default() };
        let (mut board, _) = Reader { options: reader.options.clone().or(&own), size }.read(line, &written);
        let about = &mut board.about;
        about
            .notes
            .warnings
            .extend(row.get(warnings).filter(|_| format.is_some()).map(|text| fact!(Verbatim { text })));
        about.goal = goal.or(about.goal.take());
        about.notes.metric = row.get(metric).and_then(Metric::named).or(about.notes.metric);
        about.moves.letters = row.get(letters).filter(|letters| *letters == "empty").map(|_| Letters::Empty);
        about.moves.text = row.get(columns.moves).map_or(about.moves.text.clone(), String::from);
        Ok(board)
    };
    let each = |row: &Row| {
        Vec::from_iter(columns.boards.iter().map(|place| {
            let board = board(row, place).unwrap_or_else(|error| refused(row.line, error));
            let name = Vec::from_iter(columns.name.iter().filter_map(|&at| row.get(Some(at)))).join(" ");
            let name = Some(name.trim_end_matches(['.', ')'])).filter(|it| is_digits(it)).unwrap_or(&name);
            let mut board = placed(board, input, (row.line, row.written), Some(name));
            board.about.side = (table.head.is_some() || columns.boards.len() > 1).then_some(Side::Start);
            board.about.spans.push((board.place.clone(), Role::Cell));
            board
        }))
    };
    Ok(table.rows.iter().flat_map(each).collect())
}
