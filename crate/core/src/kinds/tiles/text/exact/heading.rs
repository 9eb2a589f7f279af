//! The heading that gives a board its edges. Cells are numbered from 1, walls included.
//!
//! ```text
//! bridges 1-5 3-9 fences 2-3: 1 2 3/4 5 6/8 7 .
//! graph 1-2 1-3 2-3 at 0,0 20,0 10,17: a b .
//! ```

use std::{fmt::Write, ops::Range};

use crate::{
    Error, Result, fact,
    grid::{Edge, Edges},
    text::{
        escape::excerpt,
        source::is_space,
        words::{BRIDGES, DASHES, FENCES, GRAPH, is_among},
    },
};

/// A heading in a text. Its edges are not yet checked against a board.
pub struct Heading {
    pub place: Range<usize>,
    pub edges: Result<Edges>,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Bridges,
    Fences,
    Graph,
    Spots,
}

/// With its colon and a space, or nothing for the plain grid.
pub fn write(edges: &Edges) -> String {
    let mut text = String::from(if edges.is_graph { "graph " } else { "" });
    let names = [if edges.is_graph { "" } else { "bridges " }, "fences "];
    for (name, list) in names.into_iter().zip([&edges.bridges, &edges.fences]).filter(|it| !it.1.is_empty()) {
        text += name;
        list.iter().for_each(|[a, b]| _ = write!(text, "{}-{} ", a + 1, b + 1));
    }
    text += if edges.spots.is_empty() { "" } else { "at " };
    edges.spots.iter().for_each(|[x, y]| _ = write!(text, "{x},{y} "));
    match text.as_str() {
        "" => text,
        // `graph:` alone is a caption.
        "graph " => text + ": ",
        _ => format!("{}: ", text.trim_end()),
    }
}

/// The heading that a text starts with, if any, and the rest.
pub fn split(text: &str) -> Result<(Edges, &str)> {
    let start = text.trim_start_matches(is_space);
    leading(start).map_or(Ok((Edges::default(), text)), |it| Ok((it.edges?, &start[it.place.end..])))
}

/// Every heading of a text, in order.
pub fn all_in(text: &str) -> Vec<Heading> {
    /// Every letter has this bit, and no digit or space has.
    const LETTER: u64 = u64::from_ne_bytes([0x40; 8]);
    let (bytes, mut found) = (text.as_bytes(), Vec::<Heading>::new());
    let chunks = (0..).step_by(256).zip(bytes.chunks(256));
    let lettered = chunks.filter(|(_, chunk)| {
        let (words, rest) = chunk.as_chunks::<8>();
        !rest.is_empty() || words.iter().fold(0, |bits, word| bits | u64::from_ne_bytes(*word)) & LETTER != 0
    });
    for at in lettered.flat_map(|(first, chunk)| first..first + chunk.len()) {
        let starts_word = b"bfgBFG".contains(&bytes[at]) && !text[..at].ends_with(char::is_alphanumeric);
        if starts_word
            && found.last().is_none_or(|last| last.place.end <= at)
            && let Some(Heading { place, edges }) = leading(&text[at..])
        {
            found.push(Heading { place: at..at + place.end, edges });
        }
    }
    found
}

/// It ends at a colon, or with the last line that goes on with it. Other words may follow a keyword by chance, so
/// a heading is faulty only if a colon shows that one was meant.
pub fn leading(text: &str) -> Option<Heading> {
    let (mut section, mut rest) = keyword(text).filter(|(section, _)| *section != Section::Spots)?;
    let (mut edges, mut sections) = (Edges::default(), vec![section]);
    let is_bare_graph = text.starts_with("graph :") || text.starts_with("graph,:");
    let end = loop {
        let next = rest.trim_start_matches(is_gap);
        let ends_line = rest[..rest.len() - next.len()].contains(['\n', '\r']) || next.is_empty();
        let is_blank = edges == Edges::default();
        if let Some((other, after)) = keyword(next).filter(|it| it.0 != Section::Spots || !ends_line) {
            (section, rest) = (other, after);
            sections.push(other);
        } else if let Some((pair, after)) =
            pair(next, section == Section::Spots).filter(|_| !ends_line || section != Section::Spots)
        {
            let cells = pair.map(|number| number.checked_sub(1));
            match (section, cells) {
                (Section::Spots, _) => edges.spots.push(pair),
                (Section::Fences, [Some(a), Some(b)]) => edges.fences.push([a, b]),
                (_, [Some(a), Some(b)]) => edges.bridges.push([a, b]),
                _ => return faulty(text, next, Error::Input(fact!(EdgeFromZero { pair: first_word(next) }))),
            }
            rest = after;
        } else if let Some(after) = next.strip_prefix(':').filter(|_| !is_blank || is_bare_graph) {
            break after;
        } else if ends_line && !is_blank {
            break rest;
        } else {
            let word = next.split(|mark| is_space(mark) || mark == ':').next().unwrap_or("");
            let is_numbered =
                section != Section::Graph && word.starts_with(|mark: char| mark.is_ascii_digit());
            let is_meant = !is_blank || is_numbered || word.trim_matches(DASHES).contains(DASHES);
            return faulty(text, next, Error::Input(fact!(EdgeUnreadable { word: first_word(next) })))
                .filter(|it| is_meant && !ends_line && text[..it.place.end].ends_with(':'));
        }
    };
    edges.is_graph = sections.contains(&Section::Graph);
    Some(Heading { place: 0..text.len() - end.len(), edges: Ok(edges) })
}

/// A heading that reaches from the start of `text` to the next colon on the line of `rest`, or to that line's end.
fn faulty(text: &str, rest: &str, error: Error) -> Option<Heading> {
    let length = rest.find([':', '\n']).map_or(rest.len(), |at| at + 1);
    Some(Heading { place: 0..text.len() - rest.len() + length, edges: Err(error) })
}

fn first_word(text: &str) -> crate::Fact {
    excerpt(text.split(|mark| is_space(mark) || mark == ':').next().unwrap_or(""))
}

/// What stands between pairs, in a text, a list or a link.
fn is_gap(mark: char) -> bool {
    is_space(mark) || ",;+".contains(mark)
}

/// A colon after it is part of it if a pair follows, as in `Bridges: 1-5`.
fn keyword(text: &str) -> Option<(Section, &str)> {
    let (word, rest) = text.split_at(text.bytes().take(8).take_while(u8::is_ascii_alphabetic).count());
    let words = [
        (BRIDGES, Section::Bridges),
        (FENCES, Section::Fences),
        (GRAPH, Section::Graph),
        ("at", Section::Spots),
    ];
    let (_, section) = words.into_iter().find(|(list, _)| is_among(list, word))?;
    let after_colon =
        rest.strip_prefix(':').filter(|rest| pair(rest.trim_start_matches(is_gap), false).is_some());
    Some((section, after_colon.unwrap_or(rest)))
}

/// Two numbers with a dash between them, or for a spot a comma.
fn pair(text: &str, is_spot: bool) -> Option<(Edge, &str)> {
    fn number(text: &str) -> Option<(u32, &str)> {
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u32::MAX), rest))
    }
    let (first, rest) = number(text)?;
    let rest = rest.trim_start_matches(' ');
    let rest =
        if is_spot { rest.strip_prefix(',')? } else { rest.strip_prefix(DASHES)?.trim_start_matches('-') };
    let (second, rest) = number(rest.trim_start_matches(' '))?;
    rest.chars().next().is_none_or(|mark| is_gap(mark) || mark == ':').then_some(([first, second], rest))
}
