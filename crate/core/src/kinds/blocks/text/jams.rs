//! The files in which jams are published. Each is cars, with one that must reach the right edge.
//!
//! ```text
//! 58 BBoKMxDDDKMoIAALooIoJLEEooJFFNoGGoxN 9192      Fogleman's string, alone or as a row of his database
//!
//! car,orientation,col,row,length                    a vehicle CSV, counted from 1
//! X,H,1,3,2
//!
//! Jam-1                                             a jam file, counted from 0
//! 6
//! 0 2 h 2
//! .
//! ```

use super::{
    Boards, Read, found,
    grid::{characters, marks},
    lines,
};
use crate::{
    Error, Result,
    blocks::{
        board::{Board, Mark, Piece, Rules, check_name, checked_size},
        edit::lettered,
    },
    grid::{Direction, Size},
    grouped, limits,
    text::ReadOptions,
};

/// A form shows itself within so many lines, of at most so many bytes.
const GLANCE: (usize, usize) = (30, 400);

/// The side of a standard jam.
const SIDE: usize = 6;

fn fields(line: &str) -> Vec<&str> {
    let is_gap = |sign: char| sign.is_whitespace() || ",;|\"'[]()".contains(sign);
    line.split(is_gap).filter(|field| !field.is_empty()).take(GLANCE.1).collect()
}

pub(super) fn read<'a>(text: &'a str, options: &'a ReadOptions) -> Option<Boards<'a>> {
    let end = (0..=text.len().min(GLANCE.0 * GLANCE.1)).rfind(|&end| text.is_char_boundary(end))?;
    let glance =
        || lines(&text[..end]).take(GLANCE.0).map(|(_, line)| line).filter(|line| line.len() <= GLANCE.1);
    let is_plain_vehicle = |line| vehicle(&fields(line), PLAIN_COLUMNS).is_some();
    if glance().any(|line| columns(line).is_some())
        || (glance().count() > 1 && glance().all(is_plain_vehicle))
    {
        return Some(tables(text, options));
    }
    let starts_jam = |(size, first): (&str, _)| size.parse::<usize>().is_ok() && jam_car(first).is_some();
    let is_whole =
        || glance().skip(2).all(|line| jam_car(line).is_some()) || lines(text).any(|(_, line)| line == ".");
    if glance().zip(glance().skip(1)).any(starts_jam) && is_whole() {
        return Some(jam_files(text));
    }
    let is_jam = |string: &str| string.contains("AA") && string.contains(['o', '.']);
    glance().filter_map(string).any(is_jam).then(|| strings(text))
}

fn at_line(number: usize, cause: &str) -> Error {
    Error::input(format!("Line {} {cause}", grouped(number)))
}

fn to_right_edge(mut board: Board, name: &str, line: usize) -> Result<Read> {
    let mut assumptions = Vec::new();
    match board.pieces.iter().position(|piece| piece.name == name) {
        None => assumptions.push(format!("goal: none, as there is no car {name}")),
        Some(index) => {
            let (car, size) = (&board.pieces[index], board.size);
            let (row, col) = size.row_col(car.first());
            let (home, edge) = match board.lane(car) {
                Some(Direction::Down) => (size.cell(size.rows() - car.cells.len(), col), "bottom"),
                _ => (size.cell(row, size.cols() - car.cells.len()), "right"),
            };
            if !board.fits(car, home) {
                return Err(at_line(
                    line,
                    &format!("has a wall where car {name} must end, at the {edge} edge."),
                ));
            }
            board.pieces[index].home = Some(home);
            assumptions.push(format!("goal: {name} at the {edge} edge"));
        }
    }
    Ok(Read { board, assumptions })
}

/// The field of a line that is written as one of Fogleman's strings.
fn string(line: &str) -> Option<&str> {
    let is_cell = |byte: u8| byte.is_ascii_uppercase() || b"ox.".contains(&byte);
    fields(line).into_iter().find(|field| field.len() == SIDE * SIDE && field.bytes().all(is_cell))
}

fn strings(text: &str) -> Boards<'_> {
    let jam = |number, string: &str| {
        let board =
            Board::from_marks(Size::new(SIDE, SIDE)?, Rules::Cars, &marks(&characters(string), Some("o")))?;
        match board.pieces.iter().find(|piece| board.lane(piece).is_none()) {
            Some(Piece { name, .. }) => Err(at_line(
                number,
                &format!("has a car {name} that is not a straight run of two or more cells."),
            )),
            None => to_right_edge(board, "A", number),
        }
    };
    Box::new(lines(text).filter_map(move |(number, line)| {
        let read = string(line).map(|string| jam(number, string)).or_else(|| {
            let length = fields(line).iter().find(|field| field.len() > 24 && field.contains("AA"))?.len();
            Some(Err(at_line(
                number,
                &format!("has a jam of {length} characters. It needs 36 of A to Z, o and x."),
            )))
        });
        Some(found(number, None, read?))
    }))
}

struct Vehicle {
    name: String,
    line: usize,
    is_across: bool,
    /// Counted from 0.
    row: usize,
    col: usize,
    length: usize,
}

impl Vehicle {
    /// The rows and columns that a board needs to hold it.
    fn reach(&self) -> (usize, usize) {
        let (down, across) = if self.is_across { (1, self.length) } else { (self.length, 1) };
        (self.row + down, self.col + across)
    }
}

fn is_across(word: &str) -> Option<bool> {
    let is = |words: [&str; 2]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
    is(["h", "horizontal"]).then_some(true).or(is(["v", "vertical"]).then_some(false))
}

fn parked(size: Size, vehicles: &[Vehicle]) -> Result<Board> {
    let mut marks = vec![Mark::Empty; size.cells()];
    for (index, vehicle) in vehicles.iter().enumerate() {
        let (Vehicle { name, line, .. }, (rows, cols)) = (vehicle, vehicle.reach());
        check_name(name)?;
        if rows > size.rows() || cols > size.cols() || vehicle.length == 0 {
            return Err(at_line(*line, &format!("puts car {name} outside the board of {size}.")));
        }
        for cell in
            (vehicle.row..rows).flat_map(|row| (vehicle.col..cols).map(move |col| size.cell(row, col)))
        {
            if let Mark::Name(other) = std::mem::replace(&mut marks[cell], Mark::Name(name)) {
                return Err(at_line(
                    *line,
                    &format!("puts car {name} on car {other}, at {}.", size.place(cell)),
                ));
            }
        }
        if vehicles[..index].iter().any(|other| other.name == *name) {
            return Err(at_line(*line, &format!("has a second car {name}.")));
        }
    }
    Board::from_marks(size, Rules::Cars, &marks)
}

/// Which fields are the car, its orientation, column, row and length.
type Columns = [usize; 5];

const PLAIN_COLUMNS: Columns = [0, 1, 2, 3, 4];

fn columns(header: &str) -> Option<Columns> {
    const NAMES: [&[&str]; 5] = [
        &["car", "vehicle", "name", "id"],
        &["orientation", "direction"],
        &["col", "column", "x"],
        &["row", "y"],
        &["length", "len", "size"],
    ];
    let fields = fields(header);
    let find = |names: &[&str]| {
        fields.iter().position(|field| names.iter().any(|name| field.eq_ignore_ascii_case(name)))
    };
    NAMES.into_iter().map(find).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Its row and column are as written.
fn vehicle(fields: &[&str], [name, orientation, col, row, length]: Columns) -> Option<Vehicle> {
    let number = |field: usize| fields.get(field)?.parse::<u16>().ok().map(usize::from);
    let (name, is_across) = (fields.get(name)?.to_string(), is_across(fields.get(orientation)?)?);
    Some(Vehicle { name, line: 0, is_across, row: number(row)?, col: number(col)?, length: number(length)? })
}

/// Each header starts another board.
fn tables<'a>(text: &'a str, options: &'a ReadOptions) -> Boards<'a> {
    let mut lines = lines(text).filter(|(_, line)| !fields(line).is_empty()).peekable();
    Box::new(std::iter::from_fn(move || {
        let (mut title, mut order, first) = (None, PLAIN_COLUMNS, lines.peek()?.0);
        while let Some((_, line)) = lines.next_if(|(_, line)| vehicle(&fields(line), order).is_none()) {
            if let Some(header) = columns(line) {
                order = header;
                break;
            }
            title = Some(line.trim_end_matches([',', ';']));
        }
        let mut vehicles = Vec::new();
        while let Some(&(number, line)) = lines.peek().filter(|(_, line)| columns(line).is_none()) {
            let is_next_title = || lines.clone().nth(1).is_some_and(|(_, next)| columns(next).is_some());
            vehicles.push(match vehicle(&fields(line), order) {
                Some(car) if car.row > 0 && car.col > 0 => {
                    Ok(Vehicle { line: number, row: car.row - 1, col: car.col - 1, ..car })
                }
                Some(_) => Err(at_line(number, "has a row or column 0, but they are counted from 1.")),
                None if fields(line).iter().all(|field| is_across(field).is_none()) && is_next_title() => {
                    break;
                }
                None => Err(at_line(
                    number,
                    "is not a car. It needs a name, H or V, a column, a row and a length.",
                )),
            });
            vehicles.truncate(limits::BLOCK_CELLS + 1);
            lines.next();
        }
        let vehicles: Result<Vec<_>> = vehicles.into_iter().collect();
        Some(found(first, title, vehicles.and_then(|vehicles| table(&vehicles, first, options))))
    }))
}

/// The file does not give its size, so it is the smallest square of at least 6 × 6 that holds the cars.
fn table(vehicles: &[Vehicle], line: usize, options: &ReadOptions) -> Result<Read> {
    let reach = vehicles.iter().map(|vehicle| vehicle.reach().0.max(vehicle.reach().1)).max();
    let side = reach.ok_or_else(|| at_line(line, "starts a table that has no cars."))?.max(SIDE);
    let (rows, cols) =
        (options.rows.or(options.cols).unwrap_or(side), options.cols.or(options.rows).unwrap_or(side));
    let board = parked(checked_size(rows, cols)?, vehicles)?;
    let red = if board.pieces.iter().any(|piece| piece.name == "x")
        && board.pieces.iter().all(|piece| piece.name != "X")
    {
        "x"
    } else {
        "X"
    };
    let mut read = to_right_edge(board, red, line)?;
    read.assumptions.extend(
        options.rows.or(options.cols).is_none().then(|| format!("took the board as {side} × {side}")),
    );
    Ok(read)
}

fn jam_car(line: &str) -> Option<Vehicle> {
    let fields = fields(line);
    vehicle(&fields, [2, 2, 0, 1, 3]).filter(|_| fields.len() == 4)
}

fn jam_files(text: &str) -> Boards<'_> {
    let mut lines = lines(text).peekable();
    Box::new(std::iter::from_fn(move || {
        // A name may be a number too, so the size is the last line before the cars.
        let (first, mut head) = (lines.peek()?.0, [None, None]);
        while let Some(line) = lines.next_if(|(_, line)| jam_car(line).is_none() && *line != ".") {
            head = [head[1], Some(line)];
        }
        let mut vehicles = Vec::new();
        for (line, text) in lines.by_ref().take_while(|(_, line)| *line != ".") {
            let car = jam_car(text).map(|car| Vehicle { name: lettered(vehicles.len()), line, ..car });
            vehicles.push(car.ok_or_else(|| {
                at_line(line, "is not a car. It needs a column, a row, h or v, and a length.")
            }));
            vehicles.truncate(limits::BLOCK_CELLS + 1);
        }
        let side = head[1].and_then(|(_, size)| size.parse().ok()).filter(|_| !vehicles.is_empty());
        let read = || {
            let side = side.ok_or_else(|| at_line(first, "starts a jam that lacks its size or its cars."))?;
            let vehicles: Vec<_> = vehicles.into_iter().collect::<Result<_>>()?;
            to_right_edge(parked(checked_size(side, side)?, &vehicles)?, "A", first)
        };
        Some(found(first, head[0].map(|(_, name)| name), read()))
    }))
}
