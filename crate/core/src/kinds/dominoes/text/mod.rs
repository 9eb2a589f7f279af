//! A domino board, one character a cell: `<>^/.Ov`.

mod link;
mod xenia;

use crate::{
    Error, Result,
    dominoes::{Board, Cell},
    grid::{Direction, Size},
    text::{
        Claim, Format, Found, Offer, ReadOptions, ReadsBack, Style, Written, contest,
        escape::excerpt,
        source::{filled_lines, is_space, no_board, trim, uneven_row},
    },
};

/// The first mark for a cell is the one that is written.
const MARKS: [(char, Cell); 11] = [
    ('.', Cell::Free),
    ('X', Cell::Wall),
    ('O', Cell::Hole),
    ('<', Cell::Half(Direction::Right)),
    ('>', Cell::Half(Direction::Left)),
    ('^', Cell::Half(Direction::Down)),
    ('v', Cell::Half(Direction::Up)),
    ('#', Cell::Wall),
    ('x', Cell::Wall),
    ('o', Cell::Hole),
    ('V', Cell::Half(Direction::Up)),
];

fn cell_of(mark: char) -> Option<Cell> {
    MARKS.iter().find(|known| known.0 == mark).map(|known| known.1)
}

fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let rows = filled_lines(text).flat_map(|(line, text)| text.split('/').map(move |row| (line, trim(row))));
    rows.filter(|(_, row)| !row.is_empty())
}

impl Written for Board {
    const STYLES: &[Style] = &[Style::Text, Style::Python];

    fn recognise(text: &str) -> Option<Format> {
        let has_only_marks = || rows(text).all(|(_, row)| row.chars().all(|mark| cell_of(mark).is_some()));
        let xenia = (contest::sizes_above_marks(text) == Some(1)).then_some(Format::Xenia);
        xenia.or_else(|| (has_only_marks() && has_hole_or_domino(text)).then_some(Format::Dominoes))
    }

    fn offers(text: &str, format: Option<Format>, options: &ReadOptions) -> Vec<Offer<Self>> {
        let xenia = |format| contest::offer(text, format, "Xenia and Dominoes", xenia::read(text));
        Vec::from_iter(match format {
            Some(Format::Xenia) => Some(xenia(Format::Xenia)),
            Some(Format::Dominoes) if Self::recognise(text) == Some(Format::Xenia) => {
                Some(xenia(Format::Dominoes))
            }
            Some(Format::Dominoes) => listed(text)
                .or_else(|| Some(Offer::whole(text, Format::Dominoes, Claim::Certain, read(text)))),
            None | Some(Format::Loose) if !options.is_guided() => among_words(text),
            _ => None,
        })
    }

    fn canonical(&self) -> Result<[String; 2]> {
        Ok([write(self), String::new()])
    }

    fn write(&self, style: Style, reads_back: ReadsBack) -> Result<String> {
        let rows = |between| write(self).replace('/', between);
        let text = match style {
            Style::Text => rows("\n") + "\n",
            Style::Python => format!("board = [\n    \"{}\",\n]\n", rows("\",\n    \"")),
            Style::Contest => {
                return Some(format!("{}\n{}\n", self.size().cols(), rows("\n")))
                    .filter(|text| reads_back(text))
                    .ok_or_else(contest::misfit);
            }
            _ => {
                return Err(Error::input(
                    "A domino board can be written as text or Python, but not as a table.",
                ));
            }
        };
        reads_back(&text).then_some(text).ok_or_else(|| {
            Error::input("As text this board would be read back as tiles. Share it as a link.")
        })
    }
}

/// Several boards: one on each line, or with blank lines between them.
fn listed(text: &str) -> Option<Offer<Board>> {
    let lines: Vec<(usize, &str)> = filled_lines(text).collect();
    let boards = || {
        lines.chunk_by(|above, below| {
            above.0 + 1 == below.0 && !(above.1.contains('/') && below.1.contains('/'))
        })
    };
    let joined = |lines: &[(usize, &str)]| lines.iter().map(|(_, line)| *line).collect::<Vec<_>>().join("/");
    let is_list = boards().count() > 1 && boards().all(|lines| lines.len() > 1 || lines[0].1.contains('/'));
    let found = boards().map(|lines| Found::new(lines[0].0, read(&joined(lines))));
    is_list.then(|| Offer::new(Format::Dominoes, Claim::Certain, Ok(found.collect())))
}

/// Rows in a code fence, in a program's list or under a title.
fn among_words(text: &str) -> Option<Offer<Board>> {
    const MOST_OTHERS: usize = 20;
    let (mut rows, mut others, mut has_ended) = (Vec::new(), 0, false);
    for piece in text
        .split(['\n', '\r', '/', ',', '"', '\'', '[', ']', '{', '}'])
        .map(trim)
        .filter(|piece| !piece.is_empty())
    {
        // A row with one wrong character is still a row, and is refused by `read`.
        let mut wrong = piece.chars().filter(|&mark| cell_of(mark).is_none());
        let is_row = wrong.next().is_none_or(|mark| {
            !is_space(mark) && piece.len() > 2 && !rows.is_empty() && wrong.next().is_none()
        });
        (others, has_ended) = (others + usize::from(!is_row), has_ended || !is_row && !rows.is_empty());
        if is_row && has_ended || others > MOST_OTHERS || !is_row && piece.len() > 200 {
            return None;
        }
        rows.extend(is_row.then_some(piece));
    }
    let (board, has_digits) = (rows.join("/"), text.contains(|mark: char| mark.is_ascii_digit()));
    let is_plain = !has_digits
        && rows.iter().all(|row| row.len() > 1 && row.chars().all(|mark| cell_of(mark).is_some()));
    let claim = if is_plain || has_hole_or_domino(&board) { Claim::Likely } else { Claim::Possible };
    let is_board = rows.len() > 1 && (rows[0].len() > 1 || !has_digits) || !has_digits && board.len() > 1;
    // In `J,O,.,N` the O and the dot are cells of a board of tiles, not rows.
    let are_cells = others > 0
        && rows.iter().all(|row| row.len() == 1)
        && text.lines().any(|line| line.trim_end_matches([',', ' ']).contains(','));
    (is_board && !are_cells).then(|| Offer::whole(text, Format::Dominoes, claim, read(&board)))
}

/// Whether the text shows something that only a domino board has.
fn has_hole_or_domino(text: &str) -> bool {
    text.contains('O') || text.contains("<>") || (text.contains('^') && text.contains('v'))
}

/// Reads rows that are separated by new lines or `/`.
///
/// ```
/// use slidelab_core::text::dominoes::{read, write};
/// assert_eq!(write(&read("<>^\n#Ov").unwrap()), "<>^/XOv");
/// ```
pub fn read(text: &str) -> Result<Board> {
    fn marks(row: &str) -> impl Iterator<Item = char> {
        row.chars().filter(|&mark| !is_space(mark))
    }
    let (_, first) = rows(text).next().ok_or_else(no_board)?;
    let size = Size::new(rows(text).count(), marks(first).count())?;
    let mut cells = Vec::with_capacity(size.cells());
    for (index, (line, row)) in rows(text).enumerate() {
        for (col, mark) in marks(row).enumerate().take(size.cols() + 1) {
            cells.push(cell_of(mark).ok_or_else(|| unknown_mark(mark, index, col))?);
        }
        if cells.len() != (index + 1) * size.cols() {
            return Err(uneven_row(index + 1, line, marks(row).count(), size.cols()));
        }
    }
    Board::new(size, cells)
}

fn unknown_mark(mark: char, row: usize, col: usize) -> Error {
    Error::input(format!(
        "{} at row {}, column {} is not part of a domino board. Use . for a free cell, X for a wall, O for a \
         hole, and <> or ^ over v for a domino.",
        excerpt(mark.encode_utf8(&mut [0; 4])),
        row + 1,
        col + 1
    ))
}

/// The canonical form: one line, with `/` between rows.
pub fn write(board: &Board) -> String {
    let mark = |cell: &Cell| MARKS.iter().find(|known| known.1 == *cell).map(|known| known.0);
    let mut text = String::new();
    for row in board.cells().chunks(board.size().cols()) {
        text.extend(row.iter().filter_map(mark));
        text.push('/');
    }
    text.pop();
    text
}
