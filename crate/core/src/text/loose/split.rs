//! Splits one piece of text into rows of words.
//!
//! No separator has a fixed job. Where a piece has two kinds, the rarer one ends rows, so `1 2/3 0`,
//! `1,2;3,0`, `1 2, 3 0` and `1/2 3/0` are one board. Two separators in a row have a blank cell between them.

use super::{quotes, word::Word};
use crate::text::source::{is_digits, trim};

/// The likeliest to end a row comes first.
const SEPARATORS: [u8; 7] = *b"/;|,&\t ";

#[derive(Clone, Copy)]
enum Token<'a> {
    Word(&'a str),
    /// A space counts only between two words.
    Separator(u8),
}

fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let bytes = text.as_bytes();
    let is_tab_space =
        bytes.iter().any(|byte| b",;|&".contains(byte)) && text.contains('\t') && !has_tab_cells(text);
    let is_space = move |byte: u8| b" \n\x0b".contains(&byte) || (is_tab_space && byte == b'\t');
    let (mut at, mut is_after_word) = (0, false);
    std::iter::from_fn(move || {
        at += bytes[at..].iter().take_while(|&&byte| is_space(byte)).count();
        let is_line_end = |at: usize| bytes[at..].starts_with(b"\\n");
        let first = *bytes.get(at)?;
        let was_after_word = std::mem::take(&mut is_after_word);
        if SEPARATORS.contains(&first) || is_line_end(at) {
            at += if first == b'\\' { 2 } else { 1 };
            return Some(Token::Separator(if first == b'\\' { b'/' } else { first }));
        }
        if was_after_word {
            return Some(Token::Separator(b' '));
        }
        let start = at;
        while bytes.get(at).is_some_and(|&byte| !is_space(byte) && !SEPARATORS.contains(&byte))
            && !is_line_end(at)
        {
            let enclosed = enclosed_length(text, at);
            at += enclosed.unwrap_or(1);
            // `[1][2]` is two cells.
            if enclosed.is_some() && b"[(".contains(&first) {
                break;
            }
        }
        is_after_word = true;
        Some(Token::Word(&text[start..at]))
    })
}

/// Whether tabs stand between cells, and not only beside other separators or in the margin.
fn has_tab_cells(text: &str) -> bool {
    let is_cell = |part: &str| {
        !trim(part).starts_with([',', ';', '|', '&']) && !trim(part).ends_with([',', ';', '|', '&'])
    };
    trim(text).contains('\t') && trim(text).split('\t').all(is_cell)
}

/// The bytes of a string, of a word's own brackets, or of `N/A`: nothing inside these separates.
fn enclosed_length(text: &str, at: usize) -> Option<usize> {
    let rest = &text.as_bytes()[at..];
    match rest {
        [b'"' | b'\'', ..] => quotes::length(text, at),
        [b'(' | b'[' | b'{', ..] => {
            rest.iter().take(42).position(|byte| b")]}".contains(byte)).map(|end| end + 1)
        }
        [b'N' | b'n', b'/', b'A' | b'a', ..] => Some(3),
        _ => None,
    }
}

/// Whether the inside of a string is several cells of a numbered board, and not one label.
pub(super) fn is_cells(text: &str) -> bool {
    let words =
        || tokens(text).filter_map(|token| if let Token::Word(word) = token { Some(word) } else { None });
    let is_cell = |word: Word| word.number.is_some() || word.rank_as_mark().is_some() || word.is_weak_mark();
    words().nth(1).is_some()
        && words().any(is_digits)
        && words().all(|word| is_cell(Word::new(word.strip_prefix('#').unwrap_or(word))))
}

/// Without the two sides of a box.
pub(super) fn unframed(text: &str) -> &str {
    let inside = |side| trim(text).strip_prefix(side)?.strip_suffix(side);
    inside('|').unwrap_or(text)
}

pub(super) fn rows(text: &str) -> Vec<Vec<Word<'_>>> {
    let joins = |sign: &char| text.matches(*sign).count() >= 2 && trim(text).split(*sign).all(is_digits);
    if let Some(sign) = ['-', '.'].into_iter().find(joins) {
        return vec![trim(text).split(sign).map(Word::new).collect()];
    }
    let mut counts = [0; SEPARATORS.len()];
    for token in tokens(text) {
        if let Token::Separator(found) = token {
            counts[SEPARATORS.iter().position(|&known| known == found).unwrap_or(0)] += 1;
        }
    }
    let used = || SEPARATORS.into_iter().zip(counts).filter(|&(_, count)| count > 0);
    let has_delimiter = used().any(|(separator, _)| separator != b' ');
    if let Some((rarest, _)) = used().min_by_key(|&(_, count)| count).filter(|_| used().count() > 1) {
        let rows = split_at(text, Some(rarest), false);
        let is_even = rows.iter().all(|row| row.len() == rows[0].len());
        let is_wordy = rows.iter().flatten().any(|word| word.is_prose() && !word.is_quoted());
        if rarest == b'/' || (rarest == b';' || is_even) && !(is_wordy && rarest == b' ') {
            return rows;
        }
    }
    split_at(text, None, has_delimiter)
}

/// With `joins_prose`, a space beside a word of prose is part of a label.
fn split_at(text: &str, row_end: Option<u8>, joins_prose: bool) -> Vec<Vec<Word<'_>>> {
    let (mut rows, mut row) = (Vec::new(), Vec::<Word>::new());
    let (mut previous, mut start, mut is_prose) = (None, 0, false);
    for token in tokens(text).chain([Token::Separator(row_end.unwrap_or(0))]) {
        let is_after_separator = matches!(previous, Some(Token::Separator(_)));
        match token {
            Token::Word(written) => {
                let (word, at) = (Word::new(written), written.as_ptr() as usize - text.as_ptr() as usize);
                let is_after_space = joins_prose && matches!(previous, Some(Token::Separator(b' ')));
                is_prose = joins_prose && word.is_prose() || is_after_space && is_prose;
                match row.last_mut().filter(|_| is_after_space && is_prose) {
                    Some(last) => *last = Word { text: &text[start..at + written.len()], number: None },
                    None => {
                        row.push(word);
                        start = at;
                    }
                }
            }
            Token::Separator(found) if found == row_end.unwrap_or(0) => {
                if is_after_separator {
                    row.push(Word::BLANK);
                }
                if !row.is_empty() {
                    rows.push(std::mem::take(&mut row));
                }
                previous = None;
                continue;
            }
            Token::Separator(_) if is_after_separator || previous.is_none() => row.push(Word::BLANK),
            Token::Separator(_) => {}
        }
        previous = Some(token);
    }
    rows
}
