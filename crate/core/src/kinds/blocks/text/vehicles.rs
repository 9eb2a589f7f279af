//! The files that list a jam's cars, one to a row.
//!
//! ```text
//! car,orientation,col,row,length      a vehicle CSV, counted from 1
//! X,H,1,3,2
//!
//! Jam-1                               a jam file, counted from 0
//! 6
//! 0 2 h 2
//! .
//! ```

use super::{goals::drive_out, jam};
use crate::{
    Error, Result,
    blocks::{
        board::{Board, Rules, Sign, check_name, checked_size},
        edit::lettered,
    },
    fact,
    grid::Size,
    limits,
    text::{
        Choice, Fill, Input, Notes, ReadOptions, Sighting,
        drawing::Extent,
        table::{self, Row, SEPARATORS, Table, column},
        tokens::number,
        words::is_among,
    },
};

/// A form shows itself within so many lines.
const GLANCED_LINES: usize = 30;

/// The side of a standard jam.
const SIDE: usize = 6;

/// Which fields are the car, its orientation, column, row and length.
type Columns = [usize; 5];

const PLAIN_COLUMNS: Columns = [0, 1, 2, 3, 4];
const JAM_FILE_COLUMNS: Columns = [2, 2, 0, 1, 3];

#[derive(Clone)]
struct Vehicle {
    name: String,
    line: usize,
    is_across: bool,
    row: usize,
    col: usize,
    length: usize,
}

impl Vehicle {
    /// Its row and column are as written.
    fn read(given: &Row, [name, orientation, col, row, length]: Columns) -> Option<Self> {
        let field = |at| given.get(Some(at));
        let count =
            |at| number(field(at)?).filter(|&count| count <= u16::MAX.into()).map(|count| count as usize);
        let is_across = is_across(field(orientation)?)?;
        let (name, line) = (field(name)?.to_owned(), given.line);
        Some(Self { name, line, is_across, row: count(row)?, col: count(col)?, length: count(length)? })
    }

    /// The rows and columns that a board needs to hold it.
    fn reach(&self) -> (usize, usize) {
        let (down, across) = if self.is_across { (1, self.length) } else { (self.length, 1) };
        (self.row + down, self.col + across)
    }
}

fn is_across(word: &str) -> Option<bool> {
    is_among("h horizontal", word).then_some(true).or(is_among("v vertical", word).then_some(false))
}

fn columns(headings: &[String]) -> Option<Columns> {
    const NAMES: [&str; 5] =
        ["car vehicle name id", "orientation direction", "col column x", "row y", "length len size"];
    NAMES.into_iter().map(|names| column(headings, names)).collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub fn find(input: &Input, options: &ReadOptions) -> Option<Vec<Sighting<Board>>> {
    let words = |line| str::split(line, |mark: char| !mark.is_alphanumeric()).take(12);
    input.lines().take(GLANCED_LINES).find(|(_, line)| words(line).any(|word| is_across(word).is_some()))?;
    let glance = |separator| Vec::from_iter(table::rows(input, separator).take(GLANCED_LINES));
    let is_car = |row: &&Row| Vehicle::read(row, PLAIN_COLUMNS).is_some();
    let is_table = |&separator: &u8| {
        let rows = glance(separator);
        rows.iter().any(|row| columns(&row.fields).is_some()) || rows.iter().filter(is_car).count() > 1
    };
    if let Some(separator) = SEPARATORS.into_iter().chain([b' ']).find(is_table) {
        let mut tables =
            table::tables(input, separator, PLAIN_COLUMNS.len(), &|row| columns(&row.fields).is_some());
        tables.retain(|table| table.head.is_some() || table.rows.iter().any(|row| is_car(&row)));
        let each = |table: Table| {
            let rows = Vec::from_iter(table.head.iter().chain(&table.rows));
            let extent = extent(input, rows[0], rows[rows.len() - 1]);
            jam(extent, table.title.clone(), |about| from_table(&table, options, &mut about.notes))
        };
        return Some(tables.into_iter().map(each).collect());
    }
    let starts_jam = |pair: &[Row]| is_size(&pair[0]) && jam_car(&pair[1]).is_some();
    glance(b' ').windows(2).any(starts_jam).then(|| jam_files(input, options))
}

fn extent(input: &Input, first: &Row, last: &Row) -> Extent {
    (input.place(first.written).start..input.place(last.written).end, first.line..last.line + 1)
}

fn parked(size: Size, vehicles: &[Vehicle]) -> Result<Board> {
    let mut marks = vec![Sign::Empty; size.cells()];
    for (index, vehicle) in vehicles.iter().enumerate() {
        let (Vehicle { name, line, .. }, (rows, cols)) = (vehicle, vehicle.reach());
        check_name(name)?;
        if rows > size.rows() || cols > size.cols() || vehicle.length == 0 {
            return Err(Error::Input(fact!(CarOutsideBoard { line: *line, name, size })));
        }
        for cell in
            (vehicle.row..rows).flat_map(|row| (vehicle.col..cols).map(move |col| size.cell(row, col)))
        {
            if let Sign::Name(other) = std::mem::replace(&mut marks[cell], Sign::Name(name)) {
                return Err(Error::Input(fact!(CarOnCar {
                    line: *line,
                    name,
                    other,
                    place: size.place(cell)
                })));
            }
        }
        if vehicles[..index].iter().any(|other| other.name == *name) {
            return Err(Error::Input(fact!(CarTwice { line: *line, name })));
        }
    }
    Board::from_marks(size, Rules::Cars, &marks)
}

fn from_table(table: &Table, options: &ReadOptions, notes: &mut Notes) -> Result<Board> {
    let order = columns(table.headings()).unwrap_or(PLAIN_COLUMNS);
    let vehicle = |row: &Row| match Vehicle::read(row, order) {
        Some(car) if car.row > 0 && car.col > 0 => Ok(Vehicle { row: car.row - 1, col: car.col - 1, ..car }),
        Some(_) => Err(Error::Input(fact!(CarAtZero { line: row.line }))),
        None => Err(Error::Input(fact!(TableRowIsNoCar { line: row.line }))),
    };
    let headed: Vec<Vehicle> =
        table.rows.iter().take(limits::BLOCK_CELLS + 1).map(vehicle).collect::<Result<_>>()?;
    let exchanged =
        Vec::from_iter(headed.iter().map(|car| Vehicle { row: car.col, col: car.row, ..car.clone() }));
    // The file does not give its size, so it is the smallest square of at least 6 × 6 that holds the cars.
    let board = |vehicles: &[Vehicle]| {
        let reach = vehicles.iter().map(|car| car.reach().0.max(car.reach().1)).max();
        let side = reach.ok_or_else(|| Error::Input(fact!(TableWithoutCars)))?.max(SIDE);
        let [rows, cols] = [options.rows.or(options.cols), options.cols.or(options.rows)];
        parked(checked_size(rows.unwrap_or(side), cols.unwrap_or(side))?, vehicles)
    };
    // Many files are headed `row,col` although the column comes first, so only the other order is trusted.
    let [_, _, col, row, _] = order;
    let fill = options.fill.or((col < row).then_some(Fill::Rows));
    let board = match (board(&headed), board(&exchanged), fill) {
        (Ok(large), Ok(small), None) if small.size.cells() < large.size.cells() => {
            let fill = |label, fill| Choice::of(label, |it| it.fill = Some(fill));
            return Err(Error::doubt(
                fact!(CarsFitExchanged { large: large.size, small: small.size }),
                vec![fill(fact!(ChoiceExchanged), Fill::Columns), fill(fact!(ChoiceAsHeaded), Fill::Rows)],
            ));
        }
        (Err(_), other @ Ok(_), None) | (_, other, Some(Fill::Columns)) => {
            notes.assume(fact!(AssumedCarsExchanged));
            other
        }
        (board, ..) => board,
    }?;
    if options.rows.or(options.cols).is_none() {
        notes.assume(fact!(AssumedJamSize { size: board.size }));
    }
    Ok(board)
}

fn is_size(row: &Row) -> bool {
    matches!(&row.fields[..], [side] if number(side).is_some())
}

fn jam_car(row: &Row) -> Option<Vehicle> {
    Vehicle::read(row, JAM_FILE_COLUMNS).filter(|_| row.fields.len() == 4)
}

/// Each jam starts with its size, and ends with a dot, a blank line before words, or the text.
fn jam_files(input: &Input, options: &ReadOptions) -> Vec<Sighting<Board>> {
    let rows = Vec::from_iter(table::rows(input, b' '));
    let starts_jam =
        |at: usize| is_size(&rows[at]) && rows.get(at + 1).is_some_and(|row| row.fields.len() >= 3);
    let each = |at: usize| {
        let goes_on = |row: &&Row| {
            row.written != "." && row.fields.len() > 1 && !(row.is_apart && jam_car(row).is_none())
        };
        let cars = Vec::from_iter(rows[at + 1..].iter().take_while(goes_on).take(limits::BLOCK_CELLS + 1));
        let last =
            rows.get(at + cars.len() + 1).filter(|row| row.written == ".").unwrap_or(&rows[at + cars.len()]);
        let title = rows[..at].last().filter(|row| row.written != "." && jam_car(row).is_none());
        let vehicle = |(index, row): (usize, &&Row)| {
            let car = jam_car(row).map(|car| Vehicle { name: lettered(index), ..car });
            car.ok_or_else(|| Error::Input(fact!(JamLineIsNoCar { line: row.line })))
        };
        jam(extent(input, title.unwrap_or(&rows[at]), last), title.map(|row| row.written.into()), |about| {
            let side = number(&rows[at].fields[0]).unwrap_or(0) as usize;
            let vehicles: Vec<_> = cars.iter().enumerate().map(vehicle).collect::<Result<_>>()?;
            let mut board = parked(checked_size(side, side)?, &vehicles)?;
            if options.goal.is_none() && options.car.is_none() {
                drive_out(&mut board, "A", &mut about.notes)?;
            }
            Ok(board)
        })
    };
    (0..rows.len()).filter(|&at| starts_jam(at)).map(each).collect()
}
