//! Cuts a text at its line ends, brackets, colons, comments and arrows, in one pass.
//!
//! ```text
//! start = [[1, 2], [3, 0]]  # easy
//! └─┬─┘     └─┬┘    └─┬┘    └─┬──┘
//! beside     list    list  comment
//! ```

use super::{plain::ARROW, quotes, split, word::Word};
use crate::{Error, Result, text::source::trim};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A line, or the rest of one after a colon.
    Line,
    /// The inside of the innermost brackets.
    List,
    /// What stands before a colon or around brackets: usually a name.
    Beside,
    Comment,
    /// A blank line, or the end of a list of lists.
    Break,
    Arrow,
    /// An arrow between two boards that share their lines.
    SideArrow,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Piece<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
    /// Whether it comes straight after a name, as in `size: 3`.
    pub is_named: bool,
}

/// Bytes that are looked at to tell `[7]` from a list, or a comment from a wall.
const LOOK_AHEAD: usize = 40;

#[derive(Default)]
struct Cutter<'a> {
    text: &'a str,
    pieces: Vec<Piece<'a>>,
    /// Where the next piece starts, and on which line.
    start: usize,
    line: usize,
    is_named: bool,
    /// The opening bracket and line of each list that is open.
    open: Vec<(u8, usize)>,
    /// Whether the last bracket closed a list, and whether it is on this line.
    is_after_list: bool,
    has_list_on_line: bool,
    /// Whether the open list is one row of a list of lists, however many lines it takes.
    is_one_row: bool,
    arrows: usize,
    has_side_arrow: bool,
}

pub(super) fn cut(text: &str) -> Result<Vec<Piece<'_>>> {
    let mut cutter = Cutter { text, line: 1, ..Cutter::default() };
    let mut at = cutter.start_line(0);
    while at < text.len() {
        at = cutter.step(at)?;
    }
    cutter.end_piece(text.len(), text.len(), cutter.kind_at_line_end());
    match cutter.open.first() {
        None => Ok(cutter.pieces),
        Some((_, line)) => {
            Err(Error::input(format!("A bracket on line {line} is never closed. Is the text cut short?")))
        }
    }
}

impl<'a> Cutter<'a> {
    /// Deals with the byte at `at`, and says where to go on.
    fn step(&mut self, at: usize) -> Result<usize> {
        let (text, next) = (self.text, at + 1);
        match text.as_bytes()[at] {
            b'\n' if self.is_one_row => {}
            b'\n' => {
                self.end_piece(at, next, self.kind_at_line_end());
                (self.is_named, self.has_list_on_line) = (false, false);
                return Ok(self.start_line(next));
            }
            b':' | b'=' => {
                // Inside brackets, a comma ends the value before this name.
                if let Some(comma) = text[self.start..at].rfind(',').filter(|_| !self.open.is_empty()) {
                    self.end_piece(self.start + comma, self.start + comma, self.kind_at_line_end());
                }
                self.end_piece(at, next, Kind::Beside);
                (self.is_named, self.is_after_list, self.is_one_row) = (true, false, false);
            }
            b'"' | b'\'' => {
                return Ok(quotes::length(text, at).map_or(next, |length| self.string(at, at + length)));
            }
            b'(' | b'[' | b'{' => match wrapper_length(&text[at..]) {
                Some(length) => return Ok(at + length),
                None => self.open_list(at)?,
            },
            b')' | b']' | b'}' => self.close_list(at),
            b'#' | b'%' | b'/' | b';' | b'-' => {
                if let Some(length) = comment_length(text, at) {
                    self.end_piece(at, at, self.kind_at_line_end());
                    self.end_piece(at + length, at + length, Kind::Comment);
                    return Ok(at + length);
                }
            }
            byte if byte == ARROW as u8 => self.arrow(at),
            _ => {}
        }
        Ok(next)
    }

    fn kind_at_line_end(&self) -> Kind {
        match self.open.is_empty() {
            _ if self.has_list_on_line && self.is_after_list => Kind::Beside,
            false if !self.is_after_list => Kind::List,
            _ => Kind::Line,
        }
    }

    /// Ends the current piece at `end`, and starts another at `next`.
    fn end_piece(&mut self, end: usize, next: usize, kind: Kind) {
        let text = &self.text[self.start..end];
        let is_filled = match kind {
            Kind::Beside => text.contains(char::is_alphanumeric),
            _ => !trim(text).is_empty(),
        };
        if is_filled {
            self.pieces.push(Piece { kind, text, line: self.line, is_named: self.is_named });
            self.is_named = kind == Kind::Beside && self.open.is_empty();
        }
        self.line += self.text.as_bytes()[self.start..next].iter().filter(|&&byte| byte == b'\n').count();
        self.start = next;
    }

    fn signal(&mut self, kind: Kind) {
        if self.pieces.last().is_none_or(|last| last.kind != kind) {
            self.pieces.push(Piece { kind, text: "", line: self.line, is_named: false });
        }
    }

    /// Passes over a line that is only a rule, or else the `>` of a quotation or a prompt.
    fn start_line(&mut self, at: usize) -> usize {
        let line = self.text[at..].split('\n').next().unwrap_or_default();
        let unquoted = line.trim_start_matches(['>', ' ']);
        let is_quotation = line[..line.len() - unquoted.len()].contains("> ") || trim(unquoted).is_empty();
        if trim(unquoted).is_empty() && self.open.is_empty() {
            self.signal(Kind::Break);
        }
        if is_rule(line) || is_quotation && is_rule(unquoted) {
            self.start += line.len();
        } else if is_quotation {
            self.start += line[..line.len() - unquoted.len()].rfind('>').map_or(0, |last| last + 1);
        }
        self.start
    }

    /// A string that holds cells, such as `"1 2/3 0"`, is a list.
    fn string(&mut self, at: usize, end: usize) -> usize {
        if split::is_cells(&self.text[at + 1..end - 1]) {
            self.end_piece(at, at + 1, Kind::Beside);
            self.end_piece(end - 1, end, Kind::List);
            (self.is_after_list, self.has_list_on_line, self.is_one_row) = (true, true, false);
        }
        end
    }

    fn open_list(&mut self, at: usize) -> Result<()> {
        const DEEPEST: usize = 100;
        if self.open.len() == DEEPEST {
            return Err(Error::input(format!("Line {} has more than {DEEPEST} open brackets.", self.line)));
        }
        let bracket = self.text.as_bytes()[at];
        let is_bare = !self.text[self.start..at].contains(char::is_alphanumeric);
        let is_inner = self.open.last().is_some_and(|&(outer, _)| outer == bracket);
        self.end_piece(at, at + 1, Kind::Beside);
        self.is_named &= !is_inner;
        self.is_one_row = is_inner && is_bare;
        self.is_after_list = false;
        self.open.push((bracket, self.line));
        Ok(())
    }

    fn close_list(&mut self, at: usize) {
        if self.open.pop().is_none() {
            // The `a)` of an exercise, or the end of a row whose bracket was not copied.
            let is_label = !split::is_cells(&self.text[self.start..at]);
            return self.end_piece(at, at + 1, if is_label { Kind::Beside } else { Kind::Line });
        }
        self.end_piece(at, at + 1, if self.is_after_list { Kind::Beside } else { Kind::List });
        if self.is_after_list {
            self.signal(Kind::Break);
        }
        (self.is_after_list, self.has_list_on_line, self.is_one_row) = (true, true, false);
    }

    fn arrow(&mut self, at: usize) {
        // Only the first arrows are looked at closely, since that takes the length of several lines.
        self.arrows += 1;
        self.has_side_arrow |= self.arrows <= 4 && is_between_boards(self.text, at);
        if self.has_side_arrow {
            return self.signal(Kind::SideArrow);
        }
        self.end_piece(at, at + 1, self.kind_at_line_end());
        self.signal(Kind::Arrow);
        self.has_list_on_line = false;
    }
}

/// Whether a line only draws: the edge of a box, or what Markdown puts under a heading.
fn is_rule(line: &str) -> bool {
    let strokes = ["--", "==", "+-", "+ - +", ":-", "-:", "|-|", "___", "***", "~~~"];
    let has_only_strokes = line.bytes().all(|byte| b"-=+|:_*~'./\\ \t".contains(&byte));
    has_only_strokes && strokes.iter().any(|stroke| line.contains(stroke))
        || ["|-", "'''", "\"\"\""].contains(&trim(line))
}

/// The bytes of brackets around at most one word, as in `[7]` or `int[]`, which are part of that word.
fn wrapper_length(text: &str) -> Option<usize> {
    let end = 1 + text.bytes().skip(1).take(LOOK_AHEAD).position(|byte| b"()[]{}\n".contains(&byte))?;
    let inside = text[1..end].trim_matches([' ', ',']);
    let is_one_word = !inside.contains([' ', '\t', ',', ';', '|', '/', ':', '"']);
    (is_one_word && b")]}".contains(&text.as_bytes()[end])).then_some(end + 1)
}

/// The bytes of the comment that starts here: one of the usual signs, with words soon after it.
fn comment_length(text: &str, at: usize) -> Option<usize> {
    let rest = &text[at..];
    let has_sign = ["#", "%", "//", "/*", ";;", "; ", "-- "].iter().any(|sign| rest.starts_with(sign));
    let is_apart = at == 0 || b" \t\n)]}".contains(&text.as_bytes()[at - 1]);
    if !has_sign || !(is_apart || rest.starts_with("//")) {
        return None;
    }
    let near = rest.bytes().take(LOOK_AHEAD).take_while(|&byte| byte != b'\n').count();
    let mut words =
        rest.get(..near).unwrap_or("words").split(|mark: char| !mark.is_alphanumeric() && mark != '"');
    let is_wordy =
        words.by_ref().filter(|word| !word.is_empty()).take(2).any(|word| Word::new(word).is_prose());
    let has_digit = rest.bytes().take(near).any(|byte| byte.is_ascii_digit());
    let is_line_start = at == 0 || text.as_bytes()[at - 1] == b'\n';
    let is_sure = rest.starts_with("/*")
        || rest.starts_with("//") && !has_digit
        || rest.starts_with("% ") && is_line_start;
    // A spreadsheet's `#REF!`, or a glued tile, has the next cell straight after it.
    let mut first_word = rest.bytes().take(near).take_while(|&byte| byte != b' ');
    let is_cell = rest.starts_with('#') && first_word.any(|byte| b",;\t".contains(&byte));
    // In `start = [1, 0]; goal = [0, 1]`, the semicolon ends a statement.
    let mut ahead = rest.bytes().take(near);
    let is_statement = rest.starts_with("; ") && !is_line_start && ahead.any(|byte| b"=:".contains(&byte));
    if is_cell || is_statement || !is_wordy && !is_sure {
        return None;
    }
    let is_end = |&end: &usize| {
        rest.as_bytes()[end] == b'\n' || rest.starts_with("/*") && rest.as_bytes()[..end].ends_with(b"*/")
    };
    Some((0..rest.len()).find(is_end).unwrap_or(rest.len()))
}

/// Whether an arrow has cells on both sides, on a line much like the one above or below it.
fn is_between_boards(text: &str, at: usize) -> bool {
    let count = |line: Option<&str>| {
        line.unwrap_or_default()
            .split(|mark: char| !mark.is_alphanumeric() && !"_.*-?".contains(mark))
            .filter(|word| !word.is_empty())
            .count()
    };
    let (mut before, mut after) = (text[..at].rsplit('\n'), text[at..].split('\n'));
    let (left, right) = (count(before.next()), count(after.next()));
    let above = count(before.take(2).find(|line| !is_rule(line)));
    let below = count(after.take(2).find(|line| !is_rule(line)));
    let is_alike = |other: usize| other.abs_diff(left + right) <= 2 && other > left.max(right);
    left > 0 && right > 0 && (is_alike(above) || is_alike(below))
}
