//! A table of results for a spreadsheet, after RFC 4180. An apostrophe keeps a text from being run as a formula, or
//! turned into a number or a date.

use crate::text::{source::is_digits, table::is_formula_at, words::words};

/// How months start in the commonest languages of the Latin alphabet.
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec ene abr ago dic fév avr mai jui aoû déc mär \
                      mrz okt dez gen mag giu lug set ott fev out mrt mei maa";

/// What a field is kept from becoming.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Guard {
    /// Only a formula: another program is to get the very text.
    Formula,
    /// A date too, or a number without its leading zeros. Decimals and boards stay as they are.
    Date,
    /// Anything but itself, in any locale.
    All,
}

/// Each row ends in a line break.
///
/// ```
/// let row = ["=1+1", "1/2", "12", "007", "a \"b\";=c"].map(String::from).to_vec();
/// assert_eq!(slidelab_core::internal::csv(&[row]), "'=1+1,'1/2,12,'007,\"a \"\"b\"\";'=c\"\r\n");
/// ```
pub fn csv(rows: &[Vec<String>]) -> String {
    rows.iter().map(|row| line(row.iter().map(|text| field(text, Guard::Date)), ',')).collect()
}

pub(crate) fn line(fields: impl Iterator<Item = String>, separator: char) -> String {
    Vec::from_iter(fields).join(&separator.to_string()) + "\r\n"
}

pub(crate) fn field(text: &str, guard: Guard) -> String {
    let is_changed = match guard {
        Guard::Formula => false,
        Guard::Date => is_date(text),
        Guard::All => is_date(text) || is_value(text),
    };
    let mut guarded = String::from(if is_changed && !is_formula_at(text, 0) { "'" } else { "" });
    for (at, mark) in text.char_indices() {
        guarded.extend(is_formula_at(text, at).then_some('\'').into_iter().chain([mark]));
    }
    if text.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{}\"", guarded.replace('"', "\"\""))
    } else {
        guarded
    }
}

fn is_of_date(word: &str) -> bool {
    ["am", "pm"].contains(&word) || MONTHS.split(' ').any(|month| word.starts_with(month))
}

fn is_date(text: &str) -> bool {
    if is_digits(text) {
        return text.len() > 1 && text.starts_with('0');
    }
    let has_month = words(text).next().is_some() && words(text).all(|word| is_of_date(&word));
    text.split(['-', '/', ':']).all(is_digits) || has_month && text.contains(char::is_numeric)
}

/// Whether a text may be read as `1.5`, `1e5`, `50%` or `true` are. A whole number is safe up to 11 digits.
fn is_value(text: &str) -> bool {
    let is_short_whole = is_digits(text) && text.len() <= 11;
    let is_numeral = text.contains(char::is_numeric) && words(text).all(|word| word.chars().count() == 1);
    is_numeral && !is_short_whole || ["true", "false"].iter().any(|truth| truth.eq_ignore_ascii_case(text))
}
