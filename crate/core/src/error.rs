//! The ways in which a request is refused.

use std::fmt::Display;

use crate::{Fact, fact, options::Choice};

/// A refusal. Its [`Fact`] names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The request makes no sense; the message names the line or cell.
    #[error("{0}")]
    Input(Fact),
    /// A text can be meant in several ways, the likeliest first. Each choice's options settle it.
    #[error("{0}")]
    Doubt(Fact, Vec<Choice>),
    /// The request is too large; the message names the limit and the size asked for.
    #[error("{0}")]
    Limit(Fact),
    /// The program itself is at fault.
    #[error("{0}")]
    Internal(Fact),
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn input(message: impl Into<Fact>) -> Self {
        Self::Input(message.into())
    }

    pub fn limit(message: impl Into<Fact>) -> Self {
        Self::Limit(message.into())
    }

    /// With no choices there is nothing to ask, and the input is simply bad.
    pub fn doubt(message: impl Into<Fact>, choices: Vec<Choice>) -> Self {
        if choices.is_empty() { Self::input(message) } else { Self::Doubt(message.into(), choices) }
    }

    /// `detail` is for the report, like the text of a panic: "a solution does not reach its goal".
    pub fn internal(detail: &str) -> Self {
        Self::Internal(fact!(InternalFault { detail }))
    }

    pub fn fact(&self) -> &Fact {
        let (Self::Input(fact) | Self::Doubt(fact, _) | Self::Limit(fact) | Self::Internal(fact)) = self;
        fact
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::Input(_) | Self::Doubt(..) => "input",
            Self::Limit(_) => "limit",
            Self::Internal(_) => "internal",
        }
    }

    pub fn choices(&self) -> &[Choice] {
        if let Self::Doubt(_, choices) = self { choices } else { &[] }
    }

    /// Bad input that other options would read becomes a doubt.
    pub(crate) fn with_choices(self, more: &[Choice]) -> Self {
        match self {
            Self::Input(message) => Self::doubt(message, more.to_vec()),
            other => other,
        }
    }

    /// The same kind of refusal, with its cause inside another fact.
    pub(crate) fn framed(mut self, frame: impl FnOnce(Fact) -> Fact) -> Self {
        let (Self::Input(fact) | Self::Doubt(fact, _) | Self::Limit(fact) | Self::Internal(fact)) = &mut self;
        *fact = frame(fact.clone());
        self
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
