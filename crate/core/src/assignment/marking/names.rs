//! Names as people type them, and which pupil one stands for.

use std::collections::BTreeSet;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::{assignment::folded, order::Order};

/// Letters whose stroke or ligature Unicode does not take apart.
const PLAIN_LETTERS: [(char, &str); 8] =
    [('ß', "ss"), ('æ', "ae"), ('œ', "oe"), ('ø', "o"), ('ł', "l"), ('đ', "d"), ('ı', "i"), ('ς', "σ")];

const UMLAUT: char = '\u{308}';

/// A name's words, without case, accents and punctuation. The marks of other scripts are letters, and stay.
pub fn plain_words(name: &str) -> Vec<String> {
    let mut plain = String::new();
    for letter in name.nfkd().flat_map(char::to_lowercase) {
        match PLAIN_LETTERS.iter().find(|(other, _)| *other == letter) {
            Some((_, letters)) => plain += letters,
            None if matches!(letter, '\u{300}'..='\u{36f}' | '\'' | '’' | 'ʼ') => {}
            None => {
                plain.push(if letter.is_alphanumeric() || is_combining_mark(letter) { letter } else { ' ' })
            }
        }
    }
    plain.split_whitespace().map(String::from).collect()
}

/// The ways in which a name can be the same as another.
#[derive(Clone, Debug)]
pub struct Spelling {
    folded: String,
    /// In alphabetical order.
    words: Vec<String>,
    /// Without spaces, starting from each word in turn. An umlaut is also spelt out, as in `Mueller`.
    joined: Vec<String>,
}

impl Spelling {
    pub fn of(name: &str) -> Self {
        let mut words = plain_words(name);
        let turns = |words: &[String]| {
            Vec::from_iter((0..words.len().min(8)).map(|at| [&words[at..], &words[..at]].concat().concat()))
        };
        let (mut joined, apart) = (turns(&words), String::from_iter(name.nfd()));
        if apart.contains(UMLAUT) {
            joined.extend(turns(&plain_words(&apart.replace(UMLAUT, "e"))));
        }
        words.order();
        Self { folded: folded(name), words, joined }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.folded == other.folded
    }

    pub fn is_alike(&self, other: &Self) -> bool {
        !self.words.is_empty() && self.words == other.words
            || self.joined.iter().any(|it| other.joined.contains(it))
    }

    /// How well the words of a typed name fit another: most by being there, and less by a slip or as a short form.
    pub fn nearness(&self, other: &Self) -> usize {
        let fit = |typed: &str, word: &str| match typed.chars().count() {
            _ if typed.trim_start_matches('0') == word.trim_start_matches('0') => 6,
            4.. if strsim::osa_distance(typed, word) <= 1 => 4,
            2.. if word.starts_with(typed) => 3,
            _ => usize::from(word.starts_with(typed)),
        };
        self.words.iter().filter_map(|typed| other.words.iter().map(|word| fit(typed, word)).max()).sum()
    }
}

/// Gives out names of which no two are the same: `Sam`, `Sam (2)`.
pub struct Namer {
    /// Somebody's own names, which no numbered one may take.
    reserved: BTreeSet<String>,
    given: BTreeSet<String>,
}

impl Namer {
    pub fn new<'a>(names: impl Iterator<Item = &'a String>) -> Self {
        Self { reserved: names.map(|name| folded(name)).collect(), given: BTreeSet::new() }
    }

    pub fn name(&mut self, wanted: &str) -> String {
        if self.given.insert(folded(wanted)) {
            return wanted.into();
        }
        let is_free =
            |name: &String| !self.reserved.contains(&folded(name)) && self.given.insert(folded(name));
        (2..).map(|number| format!("{wanted} ({number})")).find(is_free).expect("numbers do not end")
    }
}
