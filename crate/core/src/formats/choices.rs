//! Keeps the promise of a choice: the same call with its options answers, and no two give the same.

use crate::{
    Error, Result, fact,
    text::{Choice, ReadOptions, SHOWN_BYTES},
};

/// How many doubts in a row one choice may settle.
const DEEPEST: usize = 3;
/// How many choices are offered.
pub const MOST: usize = 8;
/// How many times a text is read to find them.
const MOST_TRIES: usize = 20;

/// The choices that do answer, with all their options and their answers. One that only leads to another doubt gives
/// way to the choices of that. Those of a long text are not tried, and have no answer.
pub fn tried<T: PartialEq>(
    text: &str,
    options: &ReadOptions,
    choices: &[Choice],
    answer: &dyn Fn(&ReadOptions) -> Result<T>,
) -> Vec<(Choice, Option<T>)> {
    let whole = |choice: &Choice, given: &ReadOptions| {
        Choice::new(choice.label.clone(), choice.options.clone().or(given))
    };
    let mut due = Vec::from_iter(choices.iter().rev().map(|choice| (whole(choice, options), 1)));
    let (mut kept, mut tries) = (Vec::new(), 0..MOST_TRIES);
    while let Some((choice, depth)) = due.pop().filter(|_| kept.len() < MOST && tries.next().is_some()) {
        match (text.len() <= SHOWN_BYTES).then(|| answer(&choice.options)).transpose() {
            Ok(answer) if answer.is_none() || kept.iter().all(|(_, other)| *other != answer) => {
                kept.push((choice, answer))
            }
            Err(Error::Doubt(_, further)) if depth < DEEPEST => {
                for next in further.iter().rev() {
                    let mut next = whole(next, &choice.options);
                    next.label = if next.options.format != choice.options.format {
                        next.label
                    } else if further.len() > 1 {
                        fact!(TwoChoices { first: &choice.label, second: next.label })
                    } else {
                        choice.label.clone()
                    };
                    due.extend((next.options != choice.options).then_some((next, depth + 1)));
                }
            }
            _ => {}
        }
    }
    kept
}

/// A doubt with only the choices that answer. If none does, the cause is whatever stops the first.
pub fn honest<T: PartialEq>(
    text: &str,
    options: &ReadOptions,
    error: Error,
    answer: &dyn Fn(&ReadOptions) -> Result<T>,
) -> Error {
    let Error::Doubt(message, choices) = error else { return error };
    let kept = Vec::from_iter(tried(text, options, &choices, answer).into_iter().map(|(choice, _)| choice));
    let first = || {
        answer(&choices[0].options.clone().or(options))
            .err()
            .filter(|_| choices[0].options.ignores_rest() || choices[0].options.format.is_some())
    };
    match kept.is_empty().then(first).flatten() {
        Some(Error::Doubt(cause, _) | Error::Input(cause)) => Error::Input(cause),
        _ => Error::doubt(message, kept),
    }
}

/// A call's answer, or its honest refusal.
pub fn asked<T: PartialEq>(
    text: &str,
    options: &ReadOptions,
    answer: &dyn Fn(&ReadOptions) -> Result<T>,
) -> Result<T> {
    answer(options).map_err(|error| honest(text, options, error, answer))
}
