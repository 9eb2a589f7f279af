//! The two ways in which a request is refused.

use std::fmt::Display;

/// A refusal. Its message is a whole sentence for the user, and names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The request makes no sense; the message names the line or cell.
    #[error("{0}")]
    Input(String),
    /// The request is too large; the message names the limit and the size asked for.
    #[error("{0}")]
    Limit(String),
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn input(message: impl Into<String>) -> Self {
        Self::Input(message.into())
    }

    pub fn limit(message: impl Into<String>) -> Self {
        Self::Limit(message.into())
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::Input(_) => "input",
            Self::Limit(_) => "limit",
        }
    }
}

/// A whole number as messages write it.
///
/// ```
/// assert_eq!(slidelab_core::grouped(1814400), "1,814,400");
/// ```
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "1 cell", "2 cells".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}
