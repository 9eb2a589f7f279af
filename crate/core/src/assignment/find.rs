//! Finds assignments and hand-ins in a chat, a mail or a spreadsheet.

use super::{
    code::{self, Opened, Record, Unreadable},
    folded,
    hand_in::{self, HandIn, KEY, LONGEST_NAME},
};
use crate::text::envelope::{Mention, mentions};

/// Every code that is the value of `key` in a link, wrapped or not, with the line on which that field starts.
pub(super) fn codes(text: &str, key: &str) -> impl Iterator<Item = (usize, Opened)> + use<> {
    mentions(text, key).into_iter().map(|Mention { line, value }| (line, code::open(&value)))
}

pub(super) struct Found {
    pub line: usize,
    /// Empty if the code is cut or damaged within the name.
    pub name: String,
    pub whole: Result<Whole, Unreadable>,
}

pub(super) struct Whole {
    pub hand_in: HandIn,
    /// A fragment that holds it.
    pub link: String,
    /// The same for the same answers under the same name. Rulings are stored under it, so it can never change.
    pub key: String,
    /// A checksum of each answer.
    pub sums: Vec<u32>,
}

/// Every hand-in in a text, whatever stands around them.
pub(super) fn hand_ins(text: &str) -> impl Iterator<Item = Found> + use<> {
    mentions(text, KEY).into_iter().map(|Mention { line, value }| {
        let Opened { head, records } = code::open(&value);
        let name: String = head.chars().take(LONGEST_NAME).collect();
        let read = |records: Vec<Record>| {
            Ok(Whole {
                link: format!("#{KEY}={}", without_rest(&value)),
                key: format!("{}/{:08x}", folded(&name), code::checksum("", &records)),
                sums: records.chunks(1).skip(1).map(|answer| code::checksum("", answer)).collect(),
                hand_in: hand_in::read(records).ok_or(Unreadable::Damaged)?,
            })
        };
        Found { line, whole: records.and_then(read), name }
    })
}

/// A whole code, without the words of the message that followed it.
fn without_rest(value: &str) -> &str {
    let ends = Vec::from_iter(0..value.len());
    &value[..ends.partition_point(|&end| code::open(&value[..end]).records.is_err())]
}
