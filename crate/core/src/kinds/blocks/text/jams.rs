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
    Asked, Boards, Found, Line,
    grid::{characters, marks},
    lines,
};
use crate::{
    Error, Result,
    blocks::{
        board::{Board, Mark, Rules, check_name, checked_size},
        edit::lettered,
    },
    grid::{Direction, Size},
    grouped,
};

/// A form shows itself within so many lines, of at most so many bytes.
const GLANCE: (usize, usize) = (30, 400);

/// The side of a standard jam.
const SIDE: usize = 6;

fn fields(line: &str) -> Vec<&str> {
    let is_gap = |sign: char| sign.is_whitespace() || ",;|\"'[]()".contains(sign);
    line.split(is_gap).filter(|field| !field.is_empty()).take(GLANCE.1).collect()
}

pub(super) fn read<'a>(text: &'a str, asked: Asked<'a>) -> Option<Boards<'a>> {
    let end = (0..=text.len().min(GLANCE.0 * GLANCE.1)).rfind(|&end| text.is_char_boundary(end))?;
    let glance =
        || lines(&text[..end]).take(GLANCE.0).map(|(_, line)| line).filter(|line| line.len() <= GLANCE.1);
    let is_plain_vehicle = |line| vehicle(&fields(line), PLAIN_COLUMNS).is_some();
    if glance().any(|line| columns(line).is_some())
        || (glance().count() > 1 && glance().all(is_plain_vehicle))
    {
        return Some(tables(text, asked));
    }
    let is_size = |line: &str| line.parse::<usize>().is_ok();
    let starts_jam = |(size, first)| is_size(size) && jam_car(first).is_some();
    if glance().zip(glance().skip(1)).any(starts_jam)
        && lines(text).any(|(_, line)| line == ".") | glance().skip(2).all(|line| jam_car(line).is_some())
    {
        return Some(jam_files(text));
    }
    let is_jam = |string: &str| string.contains("AA") && string.contains(['o', '.']);
    glance().filter_map(string).any(is_jam).then(|| strings(text))
}

fn at_line(number: usize, cause: &str) -> Error {
    Error::input(format!("Line {} {cause}", grouped(number)))
}

fn to_right_edge(mut board: Board, name: &str, line: usize, title: Option<&str>) -> Result<Found> {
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
    Ok(Found { board, line, title: title.map(str::to_owned), assumptions })
}

/// The field of a line that is written as one of Fogleman's strings.
fn string(line: &str) -> Option<&str> {
    let is_cell = |byte: u8| byte.is_ascii_uppercase() || b"ox.".contains(&byte);
    fields(line).into_iter().find(|field| field.len() == SIDE * SIDE && field.bytes().all(is_cell))
}

fn strings(text: &str) -> Boards<'_> {
    let jam = |(number, line): Line| {
        let Some(string) = string(line) else {
            let is_broken = |field: &&str| field.len() > 24 && field.contains("AA");
            let cause = |field: &str| {
                format!("has a jam of {} characters. It needs 36 of A to Z, o and x.", field.len())
            };
            return fields(line).into_iter().find(is_broken).map(|field| Err(at_line(number, &cause(field))));
        };
        let board = Size::new(SIDE, SIDE)
            .and_then(|size| Board::from_marks(size, Rules::Cars, &marks(&characters(string), Some("o"))));
        Some(board.and_then(|board| match board.pieces.iter().find(|piece| board.lane(piece).is_none()) {
            Some(piece) => Err(at_line(
                number,
                &format!("has a car {} that is not a straight run of two or more cells.", piece.name),
            )),
            None => to_right_edge(board, "A", number, None),
        }))
    };
    Box::new(lines(text).filter_map(jam))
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
fn tables<'a>(text: &'a str, asked: Asked<'a>) -> Boards<'a> {
    let mut lines = lines(text).filter(|(_, line)| !fields(line).is_empty()).peekable();
    Box::new(std::iter::from_fn(move || {
        let (mut title, mut order, first) = (None, PLAIN_COLUMNS, lines.peek()?.0);
        while let Some((_, line)) = lines.next_if(|(_, line)| vehicle(&fields(line), order).is_none()) {
            match columns(line) {
                Some(header) => {
                    order = header;
                    break;
                }
                None => title = Some(line.trim_end_matches([',', ';'])),
            }
        }
        let mut vehicles = Vec::new();
        while let Some(&(number, line)) = lines.peek().filter(|(_, line)| columns(line).is_none()) {
            match vehicle(&fields(line), order) {
                Some(car) if car.row > 0 && car.col > 0 => {
                    vehicles.push(Vehicle { line: number, row: car.row - 1, col: car.col - 1, ..car })
                }
                Some(_) => {
                    return Some(Err(at_line(number, "has a row or column 0, but they are counted from 1.")));
                }
                None if lines.clone().nth(1).is_some_and(|(_, next)| columns(next).is_some())
                    && fields(line).len() < 4 =>
                {
                    break;
                }
                None => {
                    return Some(Err(at_line(
                        number,
                        "is not a car. It needs a name, H or V, a column, a row and a length.",
                    )));
                }
            }
            lines.next();
        }
        Some(table(&vehicles, first, title, asked))
    }))
}

/// The file does not give its size, so it is the smallest square of at least 6 × 6 that holds the cars.
fn table(vehicles: &[Vehicle], line: usize, title: Option<&str>, asked: Asked) -> Result<Found> {
    let reach = vehicles.iter().map(|vehicle| vehicle.reach().0.max(vehicle.reach().1)).max();
    let side = reach.ok_or_else(|| at_line(line, "starts a table that has no cars."))?.max(SIDE);
    let (rows, cols) = (asked.rows.or(asked.cols).unwrap_or(side), asked.cols.or(asked.rows).unwrap_or(side));
    let board = parked(checked_size(rows, cols)?, vehicles)?;
    let red = if board.pieces.iter().any(|piece| piece.name == "x")
        && board.pieces.iter().all(|piece| piece.name != "X")
    {
        "x"
    } else {
        "X"
    };
    let mut found = to_right_edge(board, red, line, title)?;
    found
        .assumptions
        .extend(asked.rows.or(asked.cols).is_none().then(|| format!("took the board as {side} × {side}")));
    Ok(found)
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
        for (number, line) in lines.by_ref().take_while(|(_, line)| *line != ".") {
            let Some(car) = jam_car(line) else {
                return Some(Err(at_line(
                    number,
                    "is not a car. It needs a column, a row, h or v, and a length.",
                )));
            };
            vehicles.push(Vehicle { name: lettered(vehicles.len()), line: number, ..car });
        }
        let side = head[1].and_then(|(_, size)| size.parse().ok()).filter(|_| !vehicles.is_empty());
        let side = side.ok_or_else(|| at_line(first, "starts a jam that lacks its size or its cars."));
        let board = side.and_then(|side| parked(checked_size(side, side)?, &vehicles));
        Some(board.and_then(|board| to_right_edge(board, "A", first, head[0].map(|(_, name)| name))))
    }))
}
