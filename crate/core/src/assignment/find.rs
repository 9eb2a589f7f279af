//! Finds assignments and hand-ins in a chat, a mail or a spreadsheet.

use super::{
    Assignment,
    code::{self, Opened},
    hand_in::{self, HandIn, KEY, LONGEST_NAME},
};
use crate::text::envelope;

/// Every code that is the value of `key` in a link, wrapped or not, with the line on which that field starts.
pub(super) fn codes(text: &str, key: &str) -> impl Iterator<Item = (usize, Opened)> {
    let (text, field) = (envelope::unwrapped(text), format!("{key}="));
    let (mut line, mut from) = (1, 0);
    std::iter::from_fn(move || {
        let mut starts = text[from..].match_indices(&field).map(|(at, _)| from + at);
        let start = starts.find(|&start| text[..start].ends_with(['#', '&']))?;
        line += text[from..start].matches('\n').count();
        from = start + field.len();
        Some((line, code::open(&text[from..])))
    })
}

pub(super) struct FoundHandIn {
    pub line: usize,
    /// Empty if the code is cut or damaged within the name.
    pub name: String,
    pub hand_in: std::result::Result<HandIn, code::Unreadable>,
}

/// Every hand-in in a text, whatever stands around them.
pub(super) fn hand_ins(text: &str) -> impl Iterator<Item = FoundHandIn> {
    codes(text, KEY).map(|(line, opened)| {
        let hand_in =
            opened.records.and_then(|records| hand_in::read(records).ok_or(code::Unreadable::Damaged));
        FoundHandIn { line, name: opened.head.chars().take(LONGEST_NAME).collect(), hand_in }
    })
}

/// The code of the assignment that most hand-ins of a text are for: a known one, or one in the text itself.
pub fn assignment_for(text: &str, known: &[String]) -> Option<String> {
    let ids: Vec<String> = hand_ins(text).filter_map(|found| Some(found.hand_in.ok()?.assignment)).collect();
    let known = known.iter().filter_map(|code| Assignment::read(&format!("#set={code}")).ok());
    let pasted = Assignment::find(text).filter_map(Result::ok).map(|assignment| (assignment, true));
    let rated =
        known.map(|assignment| (assignment, false)).chain(pasted).filter_map(|(assignment, is_pasted)| {
            let id = assignment.id().ok()?.to_string();
            Some(((ids.iter().filter(|&other| *other == id).count(), is_pasted), assignment))
        });
    rated.filter(|(rating, _)| *rating > (0, false)).max_by_key(|(rating, _)| *rating)?.1.code().ok()
}
