//! Makes rows of words equally long: by finding the gap that stands for an empty cell, and by cutting off
//! the blank columns that spreadsheets and trailing commas leave.

use super::{empty, sheet::Row, word::Word};
use crate::{
    Result,
    text::{source::uneven_row, tally::Fit},
};

/// The words in reading order, and how many make a row.
pub(super) fn rectangle<'a>(rows: &[Row<'a>]) -> Result<(Vec<Word<'a>>, usize)> {
    let filled = |row: &Row| row.words.iter().rposition(|word| !word.is_blank()).map_or(0, |last| last + 1);
    let is_even = rows.iter().all(|row| row.words.len() == rows[0].words.len());
    let cols = if is_even { rows[0].words.len() } else { rows.iter().map(filled).max().unwrap_or(0) };
    let has_mark = || rows.iter().flat_map(|row| &row.words).any(is_mark);
    let full = rows.iter().find(|row| row.words.len() >= cols).unwrap_or(&rows[0]);
    // Two boards side by side have a gap each.
    let short_rows = rows.iter().filter(|row| row.words.len() < cols).count();
    if cols == 0 || short_rows > 2 || short_rows > 0 && has_mark() {
        return Err(uneven(rows));
    }
    let (mut words, mut has_gap) = (Vec::new(), false);
    for (index, row) in rows.iter().enumerate() {
        if row.words.len() >= cols {
            words.extend_from_slice(&row.words[..cols]);
            continue;
        }
        let place = (index == 0, index + 1 == rows.len());
        words.extend(with_gaps(row, full, place).ok_or_else(|| uneven(rows))?);
        has_gap = true;
    }
    let (words, cols) = without_blank_columns(words, cols);
    let is_numbered = |words: &[Word]| empty::fit(words) == Fit::Complete;
    let is_pair = || halves(&words, cols).is_some_and(|[left, _]| is_numbered(&left));
    if has_gap && !is_numbered(&words) && !is_pair() { Err(uneven(rows)) } else { Ok((words, cols)) }
}

fn is_mark(word: &Word) -> bool {
    word.rank_as_mark().is_some() || word.number == Some(0)
}

/// The left and right halves of a rectangle.
pub(super) fn halves<'a>(words: &[Word<'a>], cols: usize) -> Option<[Vec<Word<'a>>; 2]> {
    let half = |skipped| words.chunks(cols / 2).skip(skipped).step_by(2).flatten().copied().collect();
    cols.is_multiple_of(2).then(|| [half(0), half(1)])
}

fn uneven(rows: &[Row]) -> crate::Error {
    let wanted = rows[0].words.len();
    let index = rows.iter().position(|row| row.words.len() != wanted).unwrap_or(0);
    uneven_row(index + 1, rows[index].line, rows[index].words.len(), wanted)
}

/// A short row with blanks where its spaces show them. `4 5` shows none: a web page may have closed its gap.
fn with_gaps<'a>(row: &Row<'a>, full: &Row, (is_first, is_last): (bool, bool)) -> Option<Vec<Word<'a>>> {
    let (text, cols) = (row.text?, full.words.len());
    if text.contains([',', ';', '|']) || row.words.len() + 2 < cols {
        return None;
    }
    let is_padded = text.starts_with(' ') || text.contains("  ");
    let may_end_blank = is_last || text.ends_with(' ') || text.starts_with(' ') || (is_padded && !is_first);
    let words = aligned(row, full).filter(|_| is_padded && !text.contains('\t')).or_else(|| {
        // Without columns to go by, the gap is the one run of extra spaces, or the end of the text.
        let parts: Vec<&str> = text.split(' ').collect();
        let mut runs = parts.chunk_by(|a, b| a.is_empty() == b.is_empty()).filter(|run| run[0].is_empty());
        let at = match (runs.next(), runs.next()) {
            (None, _) => row.words.len(),
            (Some(_), None) if !full.text?.contains("  ") => parts.iter().position(|part| part.is_empty())?,
            _ => return None,
        };
        let (before, after) = row.words.split_at_checked(at)?;
        Some([before, &[Word::BLANK], after].concat())
    })?;
    (words.len() == cols && (may_end_blank || !words[cols - 1].is_blank())).then_some(words)
}

/// Puts each word under the word of a full row with which it starts or ends.
fn aligned<'a>(row: &Row<'a>, full: &Row) -> Option<Vec<Word<'a>>> {
    let span = |word: &Word, text: &str| {
        let start = (word.text.as_ptr() as usize).wrapping_sub(text.as_ptr() as usize);
        (start, start.wrapping_add(word.text.len()))
    };
    let (text, full_text) = (row.text?, full.text?);
    let mut rest = row.words.iter().peekable();
    let words = full.words.iter().map(|above| {
        let (left, right) = span(above, full_text);
        let is_under = |word: &&Word| span(word, text).0 == left || span(word, text).1 == right;
        rest.next_if(is_under).copied().unwrap_or(Word::BLANK)
    });
    let words = words.collect();
    rest.peek().is_none().then_some(words)
}

/// Blank columns are cells only if nothing else on the board is empty.
fn without_blank_columns(mut words: Vec<Word>, cols: usize) -> (Vec<Word>, usize) {
    let is_used = |col: usize| words[col..].iter().step_by(cols).any(|word| !word.is_blank());
    let used: Vec<bool> = (0..cols).map(is_used).collect();
    let mut is_kept = used.iter().cycle();
    if !used.contains(&false)
        || !words
            .iter()
            .zip(is_kept.clone())
            .any(|(word, &is_kept)| is_kept && (is_mark(word) || word.is_weak_mark()))
    {
        return (words, cols);
    }
    words.retain(|_| is_kept.next() == Some(&true));
    (words, used.iter().filter(|&&is_used| is_used).count())
}
