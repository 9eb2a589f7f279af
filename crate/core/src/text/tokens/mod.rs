//! Cuts any text into tokens, once and in linear time.
//!
//! Typography and markup end here: `４` and `④` are the number 4, every arrow is one arrow, and a table in HTML or
//! LaTeX is brackets and separators. What only decorates, such as a box's rule or a code fence, gives no token.

mod markup;
mod spelling;

use std::ops::Range;

pub use markup::LATEX_ESCAPES;
pub use spelling::{arrow, content, holds_cells, is_rule, number, simple};

use super::{
    source::{check_cells, line_start},
    words::{has_word, numbering},
};
use crate::{Error, Result, fact, limits};

const DEEPEST: usize = 100;
/// Words besides a board's own for which a text has room: its captions.
const SPARE_WORDS: usize = 10_000;
const MOST_TOKENS: usize = 3 * limits::CELLS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Number(u32),
    Word,
    /// A string with its quotes, or the nothing between two brackets.
    Quoted,
    /// One of `,` `;` `|` `&` `/` and the tab, or a sign that joins numbers.
    Separator(u8),
    Open,
    Close,
    /// `:` or `=`, which follows a name.
    Colon,
    Arrow,
    LineEnd,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub class: Class,
    /// With `end`, its bytes in the text.
    pub start: u32,
    pub end: u32,
    pub line: u32,
    pub is_comment: bool,
}

impl Token {
    pub fn text(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }

    pub fn place(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Whether it says something, as punctuation does not.
    pub fn is_content(self) -> bool {
        matches!(self.class, Class::Number(_) | Class::Word | Class::Quoted)
    }
}

/// Whether a bracket opens directly after the first of some tokens, as in `f(`.
pub fn is_call(tokens: &[Token]) -> bool {
    matches!(tokens, [name, next, ..] if next.class == Class::Open && name.end == next.start)
}

/// The tokens that start within some bytes.
pub fn within(tokens: &[Token], place: Range<usize>) -> &[Token] {
    let index = |at: usize| tokens.partition_point(|token| (token.start as usize) < at);
    &tokens[index(place.start)..index(place.end.max(place.start))]
}

pub fn tokens(text: &str, first_line: usize) -> Result<Vec<Token>> {
    let mut scanner =
        Scanner { text, line: first_line as u32, is_wiki: text.contains("{|"), ..Scanner::default() };
    scanner.at = text.len() - text.trim_start_matches('\u{feff}').len();
    // All of a text may have been copied from a comment.
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    scanner.is_copied_comment =
        lines().all(|line| line.starts_with('#')) && lines().any(|line| line == "#" || has_word(line));
    scanner.start_line();
    while scanner.at < text.len() {
        scanner.step();
        if scanner.open.len() > DEEPEST {
            return Err(too_deep(scanner.line as usize));
        }
        if scanner.words > limits::CELLS + SPARE_WORDS || scanner.tokens.len() > MOST_TOKENS {
            let rest = scanner.rest().split([' ', ',', '\n']).filter(|word| !word.is_empty());
            check_cells(scanner.words + rest.count())?;
            return Err(Error::Limit(fact!(TooMuchPunctuation)));
        }
    }
    // A list that is cut short may have lost a row.
    let mut after = scanner.open.iter().map(|&open| scanner.tokens[open + 1..].iter());
    let is_list = |mut after: std::slice::Iter<Token>| {
        let first = after.find(|token| !matches!(token.class, Class::Open | Class::LineEnd))?;
        let is_row = after.take(4).any(|token| matches!(token.class, Class::Number(_)));
        (is_row && matches!(first.class, Class::Number(_)) && !first.is_comment).then_some(first.line)
    };
    match after.find_map(is_list) {
        Some(line) => Err(Error::Input(fact!(BracketUnclosed { line }))),
        None => Ok(scanner.tokens),
    }
}

/// Refuses a text that starts with more brackets than [`tokens`] allows, before any form has searched all of it.
pub fn check_start(text: &str) -> Result<()> {
    let start = || text.bytes().take_while(|byte| b"[({ \r\n".contains(byte));
    let deepest = start().enumerate().filter(|(_, byte)| !byte.is_ascii_whitespace()).nth(DEEPEST);
    deepest.map_or(Ok(()), |(at, _)| Err(too_deep(1 + text[..at].matches('\n').count())))
}

fn too_deep(line: usize) -> Error {
    Error::Input(fact!(BracketsTooDeep { line, limit: DEEPEST }))
}

#[derive(Default)]
struct Scanner<'a> {
    text: &'a str,
    at: usize,
    line: u32,
    tokens: Vec<Token>,
    words: usize,
    /// The tokens of the brackets that are open.
    open: Vec<usize>,
    comment_end: usize,
    /// The closing quote of the string of cells that is being read.
    string_end: Option<usize>,
    /// Inside a table of HTML or LaTeX, whose lines are not its rows.
    is_markup: bool,
    is_wiki: bool,
    is_copied_comment: bool,
    was_bullet: bool,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn rest_of_line(&self) -> &'a str {
        self.rest().split(['\n', '\r']).next().unwrap_or_default()
    }

    /// Makes a token of the next `length` bytes.
    fn push(&mut self, class: Class, length: usize) {
        let (start, end, is_comment) =
            (self.at as u32, (self.at + length) as u32, self.at < self.comment_end);
        let token = Token { class, start, end, line: self.line, is_comment };
        self.words += usize::from(token.is_content());
        self.tokens.push(token);
        self.at += length;
    }

    fn step(&mut self) {
        let rest = self.rest();
        let first = rest.chars().next().unwrap_or(' ');
        let length = first.len_utf8();
        match simple(first) {
            _ if self.string_end.take_if(|end| *end <= self.at).is_some() => self.push(Class::Close, length),
            '0'..='9' => self.word(),
            '\n' => self.end_line(if rest.starts_with("\r\n") { 2 } else { length }),
            '\t' if self.is_markup || !self.open.is_empty() => self.at += 1,
            _ if first == '\u{1b}' => self.colour(),
            ' ' | '$' | '>' => self.at += length,
            _ if self.markup() || self.comment() || self.string() => {}
            '-' | '=' | '→' if spelling::arrow(rest) > 0 => self.push(Class::Arrow, spelling::arrow(rest)),
            '|' if self.is_wiki && rest.starts_with("||") => self.push(Class::Separator(b'|'), 2),
            '\\' => self.push(Class::Separator(b'/'), if rest.starts_with("\\\\") { 2 } else { length }),
            mark @ (',' | ';' | '|' | '&' | '/' | '\t') => self.push(Class::Separator(mark as u8), length),
            ':' | '=' => self.push(Class::Colon, length),
            '(' | '[' | '{' => {
                self.open.push(self.tokens.len());
                self.push(Class::Open, length);
            }
            ')' | ']' | '}' => self.close(length),
            '<' | '"' | '\'' => self.at += length,
            _ => self.word(),
        }
    }

    fn end_line(&mut self, length: usize) {
        if self.is_markup {
            self.at += length
        } else {
            self.push(Class::LineEnd, length)
        }
        self.line += 1;
        self.start_line();
    }

    /// Takes rules, fences, bullets and the numbers of a numbered list.
    fn start_line(&mut self) {
        while spelling::is_rule(self.rest_of_line()) {
            self.at += self.rest_of_line().len();
            let ending = if self.rest().starts_with("\r\n") { 2 } else { self.rest().len().min(1) };
            (self.at, self.line) = (self.at + ending, self.line + 1);
        }
        if self.is_copied_comment {
            self.at += self.rest().len() - self.rest().trim_start_matches([' ', '#']).len();
        }
        let indent = |line: &str| line.len() - line.trim_start_matches([' ', '>']).len();
        // A comment's stars are such bullets, and may stand alone.
        let is_bullet = |line: &str| {
            let line = line_start(&line[indent(line)..]);
            line == "*" || ["- ", "* ", "• "].iter().any(|sign| line.starts_with(sign))
        };
        let line = self.rest_of_line();
        let next = self.rest()[line.len()..].trim_start_matches(['\r', '\n']);
        self.was_bullet = is_bullet(line) && (self.was_bullet || is_bullet(next));
        self.at += indent(line);
        let (label, after) = line[indent(line)..].split_once(' ').unwrap_or((&line[indent(line)..], ""));
        if self.was_bullet && after.starts_with("- ") && !after[2..].trim().contains(' ') {
            // A row of a list of lists in YAML.
            self.push(Class::Close, 2);
            self.push(Class::Open, 2);
        } else if self.was_bullet {
            self.at += label.len();
        } else if let Some((name, _)) = numbering(&line[indent(line)..]).filter(|_| self.open.is_empty()) {
            self.at += usize::from(self.rest().starts_with('('));
            self.push(Class::Word, name.len());
            self.push(Class::Colon, 1);
        }
    }

    /// Brackets round one short word or none are that cell's own: `[7]`, `( )`, `Some(7)`.
    fn close(&mut self, length: usize) {
        let Some(open) = self.open.pop() else { return self.push(Class::Close, length) };
        let is_attached = |name: &Token| name.class == Class::Word && name.end == self.tokens[open].start;
        let is_call = self.tokens[..open].last().is_some_and(is_attached);
        match self.tokens[open + 1..] {
            [] if is_call => self.tokens.truncate(open),
            [] => {
                self.tokens.truncate(open);
                self.push(Class::Quoted, 0);
            }
            [cell] if cell.is_content() && cell.end - cell.start <= 4 => {
                let is_wrapped = is_call && cell.class != Class::Word;
                self.tokens.drain(open - usize::from(is_wrapped)..=open);
            }
            _ => return self.push(Class::Close, length),
        }
        self.at += length;
    }

    fn comment(&mut self) -> bool {
        let Some((sign, length)) = spelling::comment(self.text, self.at, self.is_markup, self.comment_end)
        else {
            return false;
        };
        self.comment_end = self.comment_end.max(self.at + length);
        self.at += sign;
        true
    }

    /// A string is one cell, unless it holds several: then its quotes are brackets.
    fn string(&mut self) -> bool {
        let found = self.string_end.is_none().then(|| spelling::string(self.text, self.at)).flatten();
        let Some(length) = found else { return false };
        let inside = &self.rest()[1..length - 1];
        if spelling::holds_cells(inside) {
            self.string_end = Some(self.at + length - 1);
            self.push(Class::Open, 1);
        } else {
            self.push(number(inside.trim()).map_or(Class::Quoted, Class::Number), length);
        }
        true
    }

    fn word(&mut self) {
        let rest = &self.text[self.at..self.string_end.unwrap_or(self.text.len())];
        let word = spelling::word(rest);
        let Some(joiner) = spelling::joiner(word) else {
            return self.push(number(word).map_or(Class::Word, Class::Number), word.len());
        };
        for (index, part) in word.split(joiner).enumerate() {
            if index > 0 {
                self.push(Class::Separator(joiner as u8), 1);
            }
            self.push(number(part).map_or(Class::Word, Class::Number), part.len());
        }
    }
}
