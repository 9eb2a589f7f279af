//! The ways in which a request is refused.

use crate::{Fact, fact, options::Choice};

/// A refusal. Its [`Fact`] names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request makes no sense; the message names the line or cell.
    #[error("{0}")]
    Input(Fact),
    /// A text can be meant in several ways, the likeliest first. Each choice's options settle it.
    #[error("{0}")]
    Doubt(Fact, Vec<Choice>),
    /// A solution was asked for, and there is none. The fact is the verdict's reason.
    #[error("{0}")]
    Impossible(Fact),
    /// The request is too large; the message names the limit and the size asked for.
    #[error("{0}")]
    Limit(Fact),
    /// The program itself is at fault.
    #[error("{0}")]
    Internal(Fact),
}

/// An answer, or why there is none.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// With no choices there is nothing to ask, and the input is simply bad.
    pub(crate) fn doubt(cause: Fact, choices: Vec<Choice>) -> Self {
        if choices.is_empty() { Self::Input(cause) } else { Self::Doubt(cause, choices) }
    }

    /// `detail` is for the report, like the text of a panic: "a solution does not reach its goal".
    pub(crate) fn internal(detail: &str) -> Self {
        Self::Internal(fact!(InternalFault { detail }))
    }

    /// What the façade's caller gave is not of the type that it takes.
    #[cfg(feature = "internal")]
    #[doc(hidden)]
    pub fn bad_argument(detail: &str) -> Self {
        Self::Input(fact!(BadArgument { detail }))
    }

    /// The cause.
    pub fn fact(&self) -> &Fact {
        let (Self::Input(fact)
        | Self::Doubt(fact, _)
        | Self::Impossible(fact)
        | Self::Limit(fact)
        | Self::Internal(fact)) = self;
        fact
    }

    /// `input`, `limit` or `internal`, as the JavaScript package and the command name it.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Input(_) | Self::Doubt(..) | Self::Impossible(_) => "input",
            Self::Limit(_) => "limit",
            Self::Internal(_) => "internal",
        }
    }

    /// The choices of a doubt. Any other error has none.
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
        let (Self::Input(fact)
        | Self::Doubt(fact, _)
        | Self::Impossible(fact)
        | Self::Limit(fact)
        | Self::Internal(fact)) = &mut self;
        *fact = frame(fact.clone());
        self
    }
}
