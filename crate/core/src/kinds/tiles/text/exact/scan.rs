//! Cuts the exact form into tokens, in one pass and with no allocation for unquoted cells.

use super::leading_number;
use crate::text::{escape::unquote, source::is_space};

pub(super) enum Token<'a> {
    /// Up to eight digits, with no leading zero.
    Number(u32),
    Word(&'a str),
    Quoted {
        label: String,
        is_glued: bool,
    },
    /// A quoted label that breaks JSON's rules, and the text from there on.
    BadQuote(&'a str),
    RowEnd,
    Arrow,
    End,
}

#[derive(Clone)]
pub struct Scanner<'a> {
    text: &'a str,
    at: usize,
    /// Separates cells, as white space does.
    separator: u8,
    /// Where the last token started.
    start: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        Self { text, at: 0, separator, start: 0 }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The line of the last token.
    pub fn line(&self) -> usize {
        1 + self.text.as_bytes()[..self.start].iter().filter(|&&byte| byte == b'\n').count()
    }

    #[inline(always)]
    pub(super) fn next(&mut self) -> Token<'a> {
        let bytes = self.text.as_bytes();
        while bytes.get(self.at) == Some(&b' ') {
            self.at += 1;
        }
        self.start = self.at;
        let (number, digits) = leading_number(&bytes[self.at..]);
        let (end, is_plain) = (self.at + digits, digits > 0 && (bytes[self.at] != b'0' || digits == 1));
        if is_plain && matches!(bytes.get(end), Some(b' ' | b'\n' | b'/')) {
            self.at = end;
            return Token::Number(number);
        }
        self.other_token()
    }

    #[inline(never)]
    fn other_token(&mut self) -> Token<'a> {
        let separator = char::from(self.separator);
        let ends_row = |character| matches!(character, '/' | '\n' | '\r');
        let ends_cell = |character| ends_row(character) || is_space(character) || character == separator;
        let rest = self.rest().trim_start_matches(|character| ends_cell(character) && !ends_row(character));
        self.start = self.text.len() - rest.len();
        let unglued = rest.strip_prefix('#').unwrap_or(rest);
        let (token, after) = if rest.is_empty() {
            (Token::End, rest)
        } else if let Some(after) = rest.strip_prefix(ends_row) {
            (Token::RowEnd, after)
        } else if unglued.starts_with('"') {
            match unquote(unglued).filter(|(_, after)| after.chars().next().is_none_or(ends_cell)) {
                Some((label, after)) => (Token::Quoted { label, is_glued: unglued != rest }, after),
                None => (Token::BadQuote(rest), ""),
            }
        } else {
            let (word, after) = rest.split_at(rest.find(ends_cell).unwrap_or(rest.len()));
            (if word == "->" { Token::Arrow } else { Token::Word(word) }, after)
        };
        self.at = self.text.len() - after.len();
        token
    }

    /// The cells of the next board.
    pub fn count_cells(mut self) -> usize {
        let mut count = 0;
        loop {
            match self.next() {
                Token::End | Token::Arrow => return count,
                Token::RowEnd => {}
                _ => count += 1,
            }
        }
    }
}
