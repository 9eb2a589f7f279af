//! Links: a setup, and whatever the page adds, in the fragment of an address.
//!
//! ```text
//! #b=1,2/3,.&g=snail&quiz=1                   typed by hand
//! #v=1&b=1,2/3,.&lesson=2&sum=9c0d5e1f&quiz=1   written
//!  └──── covered by the sum ───┘        └ added by hand
//! ```
//!
//! The version comes first and the sum last, so a written link that is cut anywhere has the one without the
//! other. `b` and `g` are a board and its goal, `d` is a domino board, and `z` is any setup, packed.

mod bits;
mod fields;
mod pack;
mod squeeze;

pub use fields::Field;

use super::{
    board::{self, Scanner},
    dominoes,
    escape::excerpt,
    goal,
    source::{check_bytes, is_space, trim},
};
use crate::{
    Error, Result, Setup,
    tiles::{Board, Goal},
};

const VERSION: &str = "1";
const OWN_KEYS: [&str; 6] = ["v", "b", "g", "d", "z", "sum"];
/// A setup is spelt out if that takes no more characters than this.
const READABLE_LENGTH: usize = 160;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub setup: Option<Setup>,
    /// Every other field, in order.
    pub extras: Vec<Field>,
}

fn damaged() -> Error {
    Error::input("This link is damaged or cut short. Ask for the whole link again.")
}

fn field(key: &str, value: impl Into<String>) -> Field {
    (key.to_owned(), value.into())
}

/// Taken over the fields as they are written here, so it survives a program that encodes them otherwise.
fn checksum(joined: &str) -> String {
    format!("{:08x}", crc32fast::hash(joined.as_bytes()))
}

/// Writes a fragment, which starts with `#` and ends in a letter or digit.
///
/// ```
/// use slidelab_core::text::link;
/// let typed = link::read("https://example.org/#b=1,2/3,0&quiz=1").unwrap();
/// let written = link::write(&typed).unwrap();
/// assert!(written.starts_with("#v=1&b=1,2/3,.&quiz=1&sum="));
/// assert_eq!(link::read(&written).unwrap(), typed);
/// ```
pub fn write(link: &Link) -> Result<String> {
    if let Some((key, _)) = link.extras.iter().find(|(key, _)| OWN_KEYS.contains(&key.as_str())) {
        return Err(Error::input(format!("A link needs the key {} for itself.", excerpt(key))));
    }
    let mut all = vec![field("v", VERSION)];
    if let Some(setup) = &link.setup {
        match spell_out(setup).filter(|spelt| fields::join(spelt).len() <= READABLE_LENGTH) {
            Some(spelt) => all.extend(spelt),
            None => all.push(field("z", squeeze::squeeze(pack::pack(setup)?)?)),
        }
    }
    all.extend_from_slice(&link.extras);
    let joined = fields::join(&all);
    let fragment = format!("#{joined}&sum={}", checksum(&joined));
    check_bytes(fragment.len() as u64)?;
    Ok(fragment)
}

fn spell_out(setup: &Setup) -> Option<Vec<Field>> {
    let with_commas = |board: &Board| {
        let is_simple = |name: &String| name.len() == 1 && name.as_bytes()[0].is_ascii_alphabetic();
        let is_fit = board.size().cells() < READABLE_LENGTH && board.names().iter().all(is_simple);
        is_fit.then(|| board::write(board).replace(' ', ","))
    };
    Some(match setup {
        Setup::Dominoes(board) if board.size().cells() < READABLE_LENGTH => {
            vec![field("d", dominoes::write(board))]
        }
        Setup::Tiles(crate::tiles::Puzzle { board, goal }) if goal.check(board).is_ok() => {
            let mut spelt = vec![field("b", with_commas(board)?)];
            match goal {
                _ if *goal == Goal::default() => {}
                Goal::Named(name) => spelt.push(field("g", name.as_str())),
                Goal::Drawn(goal) => spelt.push(field("g", with_commas(goal)?)),
            }
            spelt
        }
        _ => return None,
    })
}

/// Whether a text is one address or fragment that holds a setup.
pub(super) fn resembles(text: &str) -> bool {
    let Some((address, fragment)) = trim(text).split_once('#') else { return false };
    let is_own = |field: &str| field.split_once('=').is_some_and(|(key, _)| OWN_KEYS.contains(&key));
    let first_word = fragment.split(is_space).next().unwrap_or(fragment);
    let is_address = address.contains("://") || !trim(text).contains(is_space);
    is_address && first_word.split('&').any(is_own)
}

/// Reads a fragment, or a whole address.
pub fn read(text: &str) -> Result<Link> {
    check_bytes(text.len() as u64)?;
    let text = trim(text);
    let is_bare = OWN_KEYS.contains(&text.split('=').next().unwrap_or(text));
    let fragment = if is_bare { text } else { text.split_once('#').map_or("", |(_, fragment)| fragment) };
    let mut all = fields::split(without_punctuation(fragment))?;
    if all.iter().any(|(key, _)| key == "v" || key == "sum" || key == "z") {
        // Mail programs break long lines, and a written link has no white space of its own.
        all = fields::split(without_punctuation(&fragment.replace(is_space, "")))?;
        verify(&all)?;
    }
    let (own, extras): (Vec<Field>, _) =
        all.into_iter().partition(|(key, _)| OWN_KEYS.contains(&key.as_str()));
    Ok(Link { setup: setup(&own)?, extras })
}

/// Drops the end of the sentence that a link stood in, but not an empty cell, a domino or a quoted label.
fn without_punctuation(fragment: &str) -> &str {
    let last = fragment.rsplit('&').next().unwrap_or(fragment);
    let is_dominoes = last.starts_with("d=");
    let is_quoted = last.matches('"').count().is_multiple_of(2);
    let kept = fragment.trim_end_matches(|mark| match mark {
        '.' | '>' => !is_dominoes,
        '"' => !is_quoted,
        _ => ",;:!?)]'’”…".contains(mark),
    });
    let mut dropped = &fragment[kept.len()..];
    if last.starts_with("b=") || last.starts_with("g=") {
        if ["/", "=", " ", "+", "%20", "%2C", "%2c", "%2F", "%2f"].iter().any(|gap| kept.ends_with(gap)) {
            dropped = dropped.strip_prefix('.').unwrap_or(dropped);
        }
        dropped = dropped.trim_start_matches(",.");
    }
    &fragment[..fragment.len() - dropped.len()]
}

fn verify(all: &[Field]) -> Result<()> {
    let position = |wanted: &str| all.iter().position(|(key, _)| key == wanted);
    let start = position("v").ok_or_else(damaged)?;
    let version = &all[start].1;
    if version.parse::<u32>().is_ok_and(|number| number > 1) {
        return Err(Error::input(format!(
            "This link is of version {version}, from a later slidelab. This one reads version {VERSION}: reload \
             the page, or update it."
        )));
    }
    let end = position("sum").filter(|&end| end > start).ok_or_else(damaged)?;
    let is_whole = version == VERSION && all[end].1 == checksum(&fields::join(&all[start..end]));
    is_whole.then_some(()).ok_or_else(damaged)
}

fn setup(own: &[Field]) -> Result<Option<Setup>> {
    // The last goal counts, so that one can be added by hand.
    let value = |wanted: &str| own.iter().rfind(|(key, _)| key == wanted).map(|(_, value)| value.as_str());
    if own.iter().filter(|(key, _)| ["b", "d", "z"].contains(&key.as_str())).count() > 1 {
        return Err(Error::input("This link holds more than one board."));
    }
    let setup = match (value("b"), value("d"), value("z")) {
        (Some(text), ..) => Setup::tiles(typed_board(text)?, Goal::default()),
        (_, Some(text), _) => Setup::Dominoes(dominoes::read(text)?),
        (.., Some(text)) => pack::unpack(&squeeze::expand(text)?)?,
        _ if value("g").is_some() => return Err(Error::input("This link has a goal, g=, but no board, b=.")),
        _ => return Ok(None),
    };
    let Some(text) = value("g") else { return Ok(Some(setup)) };
    let (board, _) = setup.into_tiles()?;
    let goal = goal::read(text, &board, &typed_board)?;
    goal.check(&board)?;
    Ok(Some(Setup::tiles(board, goal)))
}

/// The exact form, with commas between cells, or the `+` that web forms put for a space.
fn typed_board(text: &str) -> Result<Board> {
    board::scan(Scanner::new(text, if text.contains(',') { b',' } else { b'+' }))?.alone()
}
