//! Sorts a text's pieces into rows of cells and the captions around them.

use super::{
    captions::{self, Role},
    empty,
    pieces::{Kind, Piece},
    split,
    word::Word,
};
use crate::{
    Error, Result,
    text::{goal, source::trim, tally::Fit},
};

/// What a reading takes the cells to be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Guess {
    /// Numbers, so any prose is a caption.
    Numbers,
    /// One digit each, with nothing between them: `123 456 780`.
    Digits,
    /// The same, with a space for the empty cell: `1234 5678`.
    DigitsAndGap,
    /// Any words.
    Labels,
    /// One character each: `RATE/YOUR/MIND/PAL_`.
    Letters,
}

#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    pub words: Vec<Word<'a>>,
    pub line: usize,
    /// The text of the row, if it has a line to itself.
    pub text: Option<&'a str>,
    /// Counts the arrows and the captions with a role before it.
    pub section: usize,
    pub role: Option<Role>,
    pub follows_break: bool,
    /// Whether it has a name or a sentence to itself, as in `moves: 12`.
    is_named: bool,
}

#[derive(Default)]
pub(super) struct Sheet<'a> {
    pub rows: Vec<Row<'a>>,
    /// All that is not cells.
    pub captions: String,
    /// The lines of captions that stand alone.
    pub passed_over: Vec<usize>,
    /// A goal that is given by its name.
    pub goal_name: Option<&'a str>,
    pub has_side_arrow: bool,
    /// The role in a caption or a comment that no row comes after.
    pub closing_role: Option<Role>,
    section: usize,
    role: Option<Role>,
    is_after_break: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(pieces: &[Piece<'a>], guess: Guess) -> Result<Self> {
        let mut sheet = Self::default();
        let mut awaits_goal = false;
        for (index, piece) in pieces.iter().enumerate() {
            let section = sheet.section;
            let name = trim(piece.text).trim_matches(['"', '\'', ',', ';']);
            let is_last = || pieces[index + 1..].iter().all(|piece| piece.kind == Kind::Break);
            let is_lone_word =
                || is_last() && name.chars().all(char::is_alphabetic) && Word::new(name).is_prose();
            match piece.kind {
                Kind::Break => sheet.is_after_break = true,
                Kind::SideArrow => sheet.has_side_arrow = true,
                Kind::Arrow => sheet.start_section(Role::Goal),
                Kind::Line | Kind::List if awaits_goal && (goal::named(name).is_some() || is_lone_word()) => {
                    sheet.goal_name = Some(name);
                }
                Kind::Comment if sheet.rows.last().is_some_and(|row| row.line == piece.line) => {
                    sheet.note_role(piece.text);
                }
                Kind::Comment => sheet.caption(piece.text, None),
                _ => sheet.sort(piece, guess),
            }
            if piece.kind != Kind::Break {
                awaits_goal =
                    sheet.section > section && sheet.role == Some(Role::Goal) && !sheet.has_rows_in_section();
            }
            if piece.kind == Kind::Arrow && is_last() {
                return Err(Error::input(format!("The arrow on line {} has no goal after it.", piece.line)));
            }
        }
        sheet.drop_asides();
        if matches!(guess, Guess::Labels | Guess::Letters) {
            sheet.drop_titles();
        }
        Ok(sheet)
    }

    fn start_section(&mut self, role: Role) {
        (self.section, self.role) = (self.section + 1, Some(role));
    }

    fn has_rows_in_section(&self) -> bool {
        self.rows.last().is_some_and(|row| row.section == self.section)
    }

    /// The role in a caption, which may also end in the goal's name.
    fn note_role(&mut self, text: &'a str) -> Option<Role> {
        let role = captions::role(text)?;
        let name = trim(text).rsplit([' ', ':', '=']).next().filter(|name| goal::named(name).is_some());
        self.goal_name = name.filter(|_| role == Role::Goal).or(self.goal_name);
        self.closing_role = Some(role);
        Some(role)
    }

    /// `line` is given if the caption has it to itself.
    fn caption(&mut self, text: &'a str, line: Option<usize>) {
        self.captions.extend([text, "\n"]);
        self.is_after_break = true;
        let follows_goal = self.role == Some(Role::Goal) && self.has_rows_in_section();
        match self.note_role(text) {
            Some(role) => self.start_section(role),
            None if follows_goal && captions::names_board(text) => self.start_section(Role::Start),
            None => self.passed_over.extend(line),
        }
    }

    fn sort(&mut self, piece: &Piece<'a>, guess: Guess) {
        let text = split::unframed(piece.text);
        let rows = split::rows(text);
        let count = |test: fn(&Word) -> bool| rows.iter().flatten().filter(|word| test(word)).count();
        let words = count(|word| !word.is_blank());
        let prose = count(|word| word.is_prose() && !word.is_quoted());
        let line = Some(piece.line).filter(|_| piece.kind == Kind::Line && !piece.is_named);
        if words == 0 {
            return self.caption("", line.filter(|_| !piece.text.contains('|')));
        }
        if matches!(guess, Guess::Labels | Guess::Letters) {
            let is_role =
                piece.kind == Kind::Line && words == prose && words <= 3 && captions::role(text).is_some();
            return if piece.kind == Kind::Beside || is_role {
                self.caption(text, None)
            } else {
                self.push(piece, rows, guess)
            };
        }
        let has_date = text.len() < 200 && text.split(' ').any(captions::is_date);
        if prose == 0 && piece.kind != Kind::Beside && !has_date {
            return self.push(piece, rows, guess);
        }
        let quoted = boards_in_prose(text);
        if quoted.is_empty() || text.contains(['|', '\t']) {
            let is_row = piece.kind != Kind::Beside
                && !has_date
                && 2 * count(|word| word.number.is_some()) > words
                && captions::sides(text) == Default::default();
            return if is_row { self.push(piece, rows, guess) } else { self.caption(text, line) };
        }
        let mut start = 0;
        for cells in quoted {
            self.caption(&text[start..cells.start], None);
            let text = &text[cells.clone()];
            self.push(&Piece { text, is_named: true, ..*piece }, split::rows(text), guess);
            start = cells.end;
        }
        self.caption(&text[start..], None);
    }

    fn push(&mut self, piece: &Piece<'a>, mut rows: Vec<Vec<Word<'a>>>, guess: Guess) {
        let text = split::unframed(piece.text);
        if let Some(last) = rows.last_mut().filter(|_| piece.kind == Kind::List) {
            // Most languages allow a comma after a list's last item.
            last.pop_if(|word| word.text.is_empty() && trim(text).ends_with(','));
        }
        let is_long = |word: &Word| {
            word.bare().chars().nth(if piece.is_named { 3 } else { 1 }).is_some()
                && (guess == Guess::Letters || !word.is_prose())
        };
        let is_packed = rows.iter().flatten().any(is_long)
            || rows.iter().flatten().nth(2).is_some_and(|word| word.bare().len() > 1);
        match guess {
            Guess::DigitsAndGap if !text.contains([',', '"']) && trim(text).len() > 1 => {
                let text = if piece.is_named && piece.kind != Kind::List { trim(text) } else { text };
                rows = text.split('/').map(|text| Word { text, number: None }.unpacked().collect()).collect();
            }
            Guess::Digits | Guess::Letters if is_packed => {
                let words = rows.iter().flatten().filter(|word| !word.is_blank());
                rows = words.map(|word| word.unpacked().collect()).collect();
            }
            _ => {}
        }
        rows.retain(|words| !words.is_empty());
        let is_alone = rows.len() == 1;
        if piece.is_named && is_alone && rows[0].len() <= 2 {
            self.captions.extend([text, "\n"]);
        }
        for words in rows {
            // A lone number below a board is an expected output, or the next board's size.
            let is_stray = self.is_after_break
                && words.len() == 1
                && self.rows.last().is_some_and(|row| row.words.len() > 2);
            self.passed_over.extend((is_stray && !piece.is_named).then_some(piece.line));
            self.closing_role = None;
            self.rows.push(Row {
                words,
                line: piece.line,
                text: Some(text)
                    .filter(|_| is_alone && matches!(guess, Guess::Numbers | Guess::DigitsAndGap)),
                section: self.section,
                role: self.role,
                follows_break: std::mem::take(&mut self.is_after_break),
                is_named: (piece.is_named || is_stray) && is_alone,
            });
        }
    }

    /// Takes a few named numbers, such as `size: 3` or `reshape(2, 5)`, for part of the captions.
    fn drop_asides(&mut self) {
        let widths: Vec<usize> = self.rows.iter().map(|row| row.words.len()).collect();
        let widest = widths.iter().copied().max().unwrap_or(0);
        let is_whole = |row: &Row| row.words.len() >= 4 && empty::fit(&row.words) > Fit::Unnumbered;
        let is_aside = |index: usize| {
            let (row, width) = (&self.rows[index], widths[index]);
            let [above, below] = [index.wrapping_sub(1), index + 1].map(|other| widths.get(other).copied());
            let is_short_row = || above == Some(widest) && above == below && !is_whole(&self.rows[index - 1]);
            let is_cells = || {
                [above, below].contains(&Some(width))
                    || row.role == Some(Role::Goal) && width > 3
                    || is_whole(row)
            };
            let is_packed_board = width == 1
                && row.role.is_some()
                && row.words[0].bare().len() >= 9
                && !row.words[0].is_prose();
            row.is_named
                && width < widest
                && !is_packed_board
                && (width == 1 || !is_short_row() && (width == 2 || !is_cells()))
        };
        let mut verdicts = (0..widths.len()).map(is_aside).collect::<Vec<_>>().into_iter();
        self.rows.retain(|_| verdicts.next() != Some(true));
    }

    /// Among labels, a line of prose above or below the board gives itself away by its length, or by
    /// being the only prose.
    fn drop_titles(&mut self) {
        let has_mark =
            |row: &&Row| row.words.iter().any(|word| word.rank_as_mark().is_some() || word.number == Some(0));
        let Some(width) = self.rows.iter().rfind(has_mark).map(|row| row.words.len()) else { return };
        let prose = |row: &Row| row.words.iter().filter(|word| word.is_prose() && !word.is_quoted()).count();
        let has_only_letters = self.rows.len() > 3 && self.rows[1..].iter().all(|row| prose(row) == 0);
        let is_title = |row: &&Row| {
            let stands_out = row.words.len() != width || has_only_letters;
            stands_out && 2 * prose(row) >= row.words.len() && !has_mark(row)
        };
        let above = self.rows.iter().take_while(is_title).count();
        self.passed_over.extend(self.rows.drain(..above).map(|row| row.line));
        let below = self.rows.iter().rev().take_while(is_title).count();
        self.passed_over.extend(self.rows.drain(self.rows.len() - below..).map(|row| row.line));
    }
}

/// The stretches of a sentence that have enough numbers to be cells: "Is 1 2/3 0 solvable?"
fn boards_in_prose(text: &str) -> Vec<std::ops::Range<usize>> {
    let (mut found, mut start, mut at, mut numbers) = (Vec::new(), 0, 0, 0);
    for chunk in text.split_inclusive(' ').chain(["the end"]) {
        let words = split::rows(chunk).concat();
        if words.iter().any(|word| word.is_prose()) || captions::is_date(chunk) {
            if numbers >= 4 {
                found.push(start..start + text[start..at].trim_end_matches([' ', ',', ';']).len());
            }
            (start, numbers) = (at + chunk.len(), 0);
        } else {
            let weight =
                |word: &Word| if word.bare().len() >= 9 { 4 } else { usize::from(word.number.is_some()) };
            numbers += words.iter().map(weight).sum::<usize>();
        }
        at += chunk.len();
    }
    found
}
