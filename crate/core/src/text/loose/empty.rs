//! Which word marks the empty cell, and the board that follows from that.

use super::word::Word;
use crate::{
    grid::Size,
    text::{
        board::cell_of,
        escape::unquote,
        tally::{Fit, Tally},
    },
    tiles::{Board, Cell, Label, Names},
};

/// The surest mark; else 0; else the one letter or sign among numbers, or any one word among 1 to n − 1; else
/// the highest of 1 to n.
pub(super) fn mark<'a>(words: &[Word<'a>]) -> Option<Word<'a>> {
    let find = |number| words.iter().copied().find(|word| word.number == Some(number));
    let mut others = words.iter().copied().filter(|word| word.number.is_none());
    let ranked = others.clone().filter_map(|word| Some((word.rank_as_mark()?, word)));
    let surest = ranked.min_by_key(|&(rank, _)| rank).map(|(_, word)| word);
    surest.or_else(|| find(0)).or_else(|| match others.next() {
        Some(odd) => {
            let is_among_numbers =
                others.clone().all(|word| word.is_same(odd)) && others.clone().count() < words.len() / 2;
            let completes_set = || {
                let is_alone = words.len() >= 6 && others.clone().next().is_none();
                is_alone && !odd.bare().starts_with('#') && tally(words, Some(odd)).fit() == Fit::Complete
            };
            (odd.is_weak_mark() && is_among_numbers || completes_set()).then_some(odd)
        }
        None => {
            find(words.len() as u32).filter(|_| tally(words, None).fit() > Fit::Unnumbered && words.len() > 1)
        }
    })
}

fn is_empty(word: Word, mark: Option<Word>) -> bool {
    word.is_always_empty() || mark.is_some_and(|mark| word.is_same(mark))
}

fn tally(words: &[Word], mark: Option<Word>) -> Tally {
    let tiles =
        words.iter().filter(|&&word| !is_empty(word, mark) && (word.number.is_some() || word.bare() != "#"));
    let number = |word: &Word| word.number.or_else(|| word.bare().strip_prefix('#')?.parse().ok());
    Tally::new(&tiles.map(number).collect::<Vec<_>>())
}

/// How near the words are to the tiles 1 to n and an empty cell.
pub(super) fn fit(words: &[Word]) -> Fit {
    let mark = mark(words);
    let is_sure = mark.is_some_and(|mark| mark.bare() == "." || !rivals_zero(mark, words));
    tally(words, mark).fit().min(if is_sure { Fit::Complete } else { Fit::Nearly })
}

/// Whether the board has a 0 as well as this mark, so that either could be the empty cell.
pub(super) fn rivals_zero(mark: Word, words: &[Word]) -> bool {
    mark.number.is_none() && words.iter().any(|word| word.number == Some(0))
}

/// Reads A as 10, B as 11 and so on, if the other numbers stop at 9, and says whether it did.
pub(super) fn read_letters_as_numbers(words: &mut [Word]) -> bool {
    let cells = words.len() as u32;
    let digit = |word: &Word| word.text.chars().next().filter(|_| word.text.len() == 1)?.to_digit(36);
    let has = |wanted| words.iter().any(|word| digit(word) == Some(wanted));
    let is_headed =
        (10..).zip(&*words).take_while(|&(letter, word)| digit(word) == Some(letter)).count() >= 5;
    let is_hexadecimal =
        cells <= 36 && !is_headed && has(9) && has(10) && words.iter().all(|word| word.number < Some(10));
    for word in words.iter_mut().filter(|_| is_hexadecimal) {
        word.number = word.number.or(digit(word).filter(|&number| number < cells));
    }
    is_hexadecimal
}

pub(super) fn board(words: &[Word], size: Size, mark: Option<Word>) -> Board {
    let mut names = Names::default();
    let cells = words.iter().map(|&word| match word.number {
        _ if is_empty(word, mark) => Cell::Empty,
        Some(number) => Cell::Tile(Label::new(number)),
        None => {
            // A cell may hold the exact form's own quotes: see `write::styles`.
            let content = word.content();
            match unquote(content.strip_prefix('#').unwrap_or(&content)) {
                Some((label, "")) if content.starts_with('#') => Cell::Glued(names.label(&label)),
                Some((label, "")) => Cell::Tile(names.label(&label)),
                _ => cell_of(&content, &mut names),
            }
        }
    });
    Board::new(size, cells.collect(), names.into_list())
}
