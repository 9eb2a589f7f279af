//! What the words around the boards say about which is the start, and which the goal.

use std::ops::Range;

use super::grids::Grid;
use crate::text::{
    source::line_start,
    tokens::{Class, Token},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Start,
    Goal,
}

const STARTS: &str = "start init begin source scrambl shuffl current given inicial anfang 初始 начал";
const GOALS: &str = "goal target desired destination ziel objetivo objectif 目标 目標 целев";
/// These name a goal only as the last word or before a word for a board: a `final int[]` is none.
const WEAK_GOALS: &str = "final finish solved expected result ending end to into reach";
const BOARDS: &str = "board puzzle tiles state grid position config configuration matrix node";

pub fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|mark: char| !mark.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// The sides that a caption names, in order. In a sentence, one side alone counts only near the end.
pub fn sides_named(caption: &str) -> Vec<Side> {
    let words: Vec<String> = words(caption).collect();
    let side = |(index, word): (usize, &String)| {
        let has = |stems: &str| stems.split(' ').any(|stem| word.contains(stem));
        let next = words.get(index + 1).map_or("", String::as_str);
        let is_weak_goal = |stem: &str| match word.strip_prefix(stem) {
            Some("") => next.is_empty() || is_among(BOARDS, next) && stem.len() > 2,
            rest => rest.is_some_and(|rest| is_among(BOARDS, rest)),
        };
        let is_goal = has(GOALS) || WEAK_GOALS.split(' ').any(is_weak_goal);
        let is_start = has(STARTS) || word == "from" && next.is_empty() || word == "input";
        if is_goal { Some(Side::Goal) } else { is_start.then_some(Side::Start) }
    };
    let mut sides: Vec<Side> = words.iter().enumerate().filter_map(side).collect();
    sides.dedup();
    let is_near_end = words.iter().enumerate().rev().take(7).any(|word| side(word).is_some());
    if is_near_end || sides == [Side::Start, Side::Goal] { sides } else { Vec::new() }
}

/// The words that belong to one board.
#[derive(Clone, Debug, Default)]
pub struct Caption {
    pub place: Range<usize>,
    pub line: usize,
    pub side: Option<Side>,
    pub follows_arrow: bool,
}

impl Caption {
    /// A question names no side.
    fn sides(&self, text: &str) -> Vec<Side> {
        let words = &text[self.place.clone()];
        if words.ends_with('?') { Vec::new() } else { sides_named(words) }
    }
}

/// The tokens that start within some bytes.
pub fn within(tokens: &[Token], place: Range<usize>) -> &[Token] {
    let index = |at: usize| tokens.partition_point(|token| (token.start as usize) < at);
    &tokens[index(place.start)..index(place.end.max(place.start))]
}

/// The lines of some tokens that have words, each from its first word to its last. A board in a comment is none.
pub fn lines_of_words(tokens: &[Token]) -> impl DoubleEndedIterator<Item = Caption> {
    tokens.chunk_by(|a, b| a.line == b.line).filter_map(|line| {
        let numbers = line.iter().filter(|token| token.is_comment && matches!(token.class, Class::Number(_)));
        let first = line.iter().find(|token| token.is_content())?;
        let last = line.iter().rfind(|token| token.is_content())?;
        let has_word = line.iter().any(|token| matches!(token.class, Class::Word | Class::Quoted));
        let place = first.start as usize..last.end as usize;
        (has_word && numbers.count() < 4).then(|| Caption {
            place,
            line: first.line as usize,
            ..Caption::default()
        })
    })
}

/// Each board's caption: the words before it or above it, a remark after it, or the line below, as a figure has.
pub fn captions(text: &str, tokens: &[Token], grids: &[Grid]) -> Vec<Caption> {
    let end_before = |index: usize| grids[..index].last().map_or(0, |grid| grid.place.end);
    let gap = |index: usize| {
        within(tokens, end_before(index)..grids.get(index).map_or(text.len(), |grid| grid.place.start))
    };
    let sided = |caption: Caption| Caption { side: caption.sides(text).pop(), ..caption };
    let last_line = |index: usize| grids[index].lines.end - 1;
    let above = |index: usize| {
        let is_own = |caption: &Caption| {
            index == 0 || caption.line > last_line(index - 1) || caption.line == grids[index].lines.start
        };
        let mut lines = lines_of_words(gap(index)).rev().filter(is_own).map(sided);
        let nearest = lines.next()?;
        let is_heading =
            |line: &Caption| line.side.is_some() && line.line + 1 == nearest.line && line.place.len() < 30;
        Some(lines.next().filter(|line| nearest.side.is_none() && is_heading(line)).unwrap_or(nearest))
    };
    let after = |index: usize, lines: usize| {
        let is_own = |caption: &Caption| {
            caption.line == last_line(index) + lines
                && caption.place.len() < 30
                && grids.get(index + 1).is_none_or(|next| next.lines.start > caption.line)
        };
        lines_of_words(gap(index + 1))
            .take(2)
            .find(is_own)
            .map(sided)
            .filter(|caption| caption.side.is_some())
    };
    let are_below = above(0).is_none_or(|caption| caption.side.is_none())
        && (0..grids.len()).all(|index| after(index, 1).is_some());
    let own = |index: usize| {
        let before = if are_below { after(index, 1) } else { above(index) };
        let caption =
            before.clone().filter(|caption| caption.side.is_some()).or_else(|| after(index, 0)).or(before);
        let has_arrow = index > 0 && {
            let is_call = |pair: &[Token]| pair[1].class == Class::Open && pair[0].end == pair[1].start;
            let last = gap(index)
                .windows(2)
                .rfind(|pair| pair[0].is_content() && !is_call(pair))
                .map_or(0, |pair| pair[0].start);
            gap(index).iter().any(|token| token.class == Class::Arrow && token.start > last)
        };
        Caption {
            follows_arrow: has_arrow || index > 0 && grids[index].follows_arrow,
            ..caption.unwrap_or_default()
        }
    };
    let mut captions: Vec<Caption> = (0..grids.len()).map(own).collect();
    share_headings(text, grids, &mut captions);
    captions
}

/// "Start  Goal" above two boards names both, and as a table's heading it names both of every line.
fn share_headings(text: &str, grids: &[Grid], captions: &mut [Caption]) {
    let mut heading: Vec<Side> = Vec::new();
    for index in 0..grids.len() - 1 {
        let is_beside = grids[index + 1].place.start < grids[index].place.end
            || grids[index + 1].lines.start < grids[index].lines.end;
        let mut named = captions[index].sides(text);
        if is_beside
            && text[captions[index].place.clone()].split_whitespace().count() <= 6
            && captions[index].line < grids[index].lines.start
            && named == [Side::Goal]
        {
            let is_first = words(&text[captions[index].place.clone()])
                .next()
                .is_some_and(|word| !sides_named(&word).is_empty());
            named.insert(usize::from(is_first), Side::Start);
        }
        let is_heading = named.len() == 2 && (is_beside || named[0] == Side::Start);
        if is_heading {
            heading = named;
        }
        if captions[index + 1].place.is_empty() && (is_heading || is_beside && !heading.is_empty()) {
            (captions[index].side, captions[index + 1].side) = (Some(heading[0]), Some(heading[1]));
        }
    }
}

/// What a line says that the goal is, if it does: the rest of `goal = range(9)` or of "the goal has the blank first".
pub fn goal_in_words<'a>(text: &'a str, line: &Caption) -> Option<&'a str> {
    const DESCRIPTIONS: &str = "blank empty zero gap hole spiral snail snake clockwise reverse descending";
    let written = line_start(&text[line.place.start..]);
    let lower = written.to_ascii_lowercase();
    let at =
        ["goal", "target"].iter().find_map(|word| lower[..line.place.len().min(lower.len())].rfind(word))?;
    let rest = written[at..].trim_start_matches(|mark: char| mark.is_alphanumeric() || "_\"'".contains(mark));
    let rest = ["state", "board", "position"]
        .iter()
        .fold(rest.trim_start(), |rest, word| rest.strip_prefix(word).unwrap_or(rest));
    let value = rest.trim_start().strip_prefix([':', '=']).filter(|value| !value.starts_with('='));
    // `self.goal = goal` and `goal: Board` pass a goal on, and do not say what it is.
    let is_stated = |value: &&str| {
        let is_passed_on = value.to_ascii_lowercase().contains("goal")
            || lower[..at].contains(['(', '.']) && !lower.contains('"');
        value.contains(char::is_alphanumeric) && !is_passed_on
    };
    let has = |text: &str, list: &str| {
        !written.contains(['(', '=']) && words(text).any(|word| is_among(list, &word))
    };
    let is_placed =
        has(written, DESCRIPTIONS) && has(written, "top first left corner centre center middle spiral");
    let described = has(rest, DESCRIPTIONS).then(|| rest.trim_start_matches("is "));
    value.filter(is_stated).or(described).or(is_placed.then_some(written))
}
