//! What is written on a tile. Plain numbers stand for themselves, so a numbered board holds no strings.

use std::{cmp::Ordering, collections::HashMap, fmt, num::NonZeroU32};

/// A plain number, or an index into its board's names. Tiles with equal labels are twins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Label(
    /// One more than its bits, so that a cell takes four bytes with a label or without.
    NonZeroU32,
);

impl Label {
    /// Labels from here up are names; all of them fit in 28 bits.
    pub const FIRST_NAME: u32 = crate::contract::Layout::FIRST_NAME;

    /// The label of a number below [`Self::FIRST_NAME`], or the one that gave these [`bits`](Self::bits).
    pub const fn new(bits: u32) -> Self {
        Self(NonZeroU32::MIN.saturating_add(bits))
    }

    pub const fn bits(self) -> u32 {
        self.0.get() - 1
    }

    pub fn number(self) -> Option<u32> {
        (self.bits() < Self::FIRST_NAME).then_some(self.bits())
    }

    pub(super) fn name_index(self) -> Option<usize> {
        self.bits().checked_sub(Self::FIRST_NAME).map(|index| index as usize)
    }

    pub(super) fn named(index: usize) -> Self {
        Self::new(Self::FIRST_NAME + index as u32)
    }

    /// Digits with no leading zero, and few enough. `07` is a name, so that it comes back as written.
    fn plain_number(text: &str) -> Option<Self> {
        let digits = text.as_bytes();
        let is_plain = (1..=8).contains(&digits.len())
            && (digits[0] != b'0' || digits.len() == 1)
            && digits.iter().all(u8::is_ascii_digit);
        is_plain
            .then(|| Self::new(digits.iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0'))))
    }
}

/// A label as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelText<'a> {
    Number(u32),
    Name(&'a str),
}

impl fmt::Display for LabelText<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Name(name) => name.fmt(out),
        }
    }
}

/// Hands out labels while a board is built.
#[derive(Clone, Debug, Default)]
pub struct Names {
    labels: HashMap<String, Label>,
}

impl Names {
    /// Carries on from a board's names, so that its labels keep their meaning.
    pub fn continuing(names: &[String]) -> Self {
        Self {
            labels: names
                .iter()
                .enumerate()
                .map(|(index, name)| (name.clone(), Label::named(index)))
                .collect(),
        }
    }

    pub fn label(&mut self, text: &str) -> Label {
        Label::plain_number(text).or_else(|| self.labels.get(text).copied()).unwrap_or_else(|| {
            let label = Label::named(self.labels.len());
            self.labels.insert(text.to_owned(), label);
            label
        })
    }

    /// The names in the order of their labels, for [`Board::new`](super::Board::new).
    pub fn into_list(self) -> Vec<String> {
        let mut list = vec![String::new(); self.labels.len()];
        for (name, label) in self.labels {
            list[(label.bits() - Label::FIRST_NAME) as usize] = name;
        }
        list
    }
}

/// Natural order: runs of digits compare as numbers and come before other text, so `a2` precedes `a10`.
/// Negative numbers come first of all, −2 before −1.
pub(super) fn natural_order(a: &str, b: &str) -> Ordering {
    fn runs(text: &str) -> impl Iterator<Item = (bool, usize, &[u8])> {
        text.as_bytes().chunk_by(|x, y| x.is_ascii_digit() == y.is_ascii_digit()).map(|run| {
            if !run[0].is_ascii_digit() {
                return (true, 0, run);
            }
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            (false, digits.len(), digits)
        })
    }
    fn magnitude(text: &str) -> Option<&str> {
        text.strip_prefix(['-', '−'])
            .filter(|digits| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
    }
    let order = match (magnitude(a), magnitude(b)) {
        (Some(a), Some(b)) => runs(b).cmp(runs(a)),
        (None, None) => runs(a).cmp(runs(b)),
        (a, b) => b.is_some().cmp(&a.is_some()),
    };
    order.then_with(|| a.cmp(b))
}

#[test]
fn negative_numbers_come_first_and_in_order() {
    let mut labels = ["a", "-1", "07", "-10", "-", "-2"];
    labels.sort_by(|a, b| natural_order(a, b));
    assert_eq!(labels, ["-10", "-2", "-1", "07", "-", "a"]);
}
