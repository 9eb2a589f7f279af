//! What a few words beside a board say: that they name it, or call it a start or a goal.
//!
//! These lists only ever settle a question. A word that is missing from one costs a doubt, and never gives
//! another board.

use super::{Side, source::is_digits};

const STARTS: &str = "start init begin source scrambl shuffl current given inici iníci départ anfang 初始 起点 起始 开始 初期 スタート начал";
const GOALS: &str = "goal target desired destination ziel objetivo objectif 目标 目標 ゴール целев";
/// These are English words too, so they name a goal only when they stand alone.
const LONE_GOALS: &str = "but meta";
/// These name a goal only as the last word or before a word for a board: a `final int[]` is none.
const WEAK_GOALS: &str = "final finish solved expected result ending end to into reach";
const BOARDS: &str = "board puzzle tiles state grid position config configuration matrix node";

/// What a board's own text may start with, before a colon.
const PREFIXES: &str = "tiles blocks cars";

/// What a heading of edges starts with.
pub const BRIDGES: &str = "bridges bridge";
pub const FENCES: &str = "fences fence";
pub const GRAPH: &str = "graph";

/// What may stand between the two cells of a bridge, a fence or a line.
pub const DASHES: [char; 4] = ['-', '–', '—', '−'];

/// The words of a text or a name, in lower case: `goalState` and `goal_state` have two.
pub fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|mark: char| !mark.is_alphabetic()).flat_map(|word| {
        let (mut parts, mut was_small) = (Vec::<String>::new(), false);
        for letter in word.chars() {
            match parts.last_mut().filter(|_| !(was_small && letter.is_uppercase())) {
                Some(part) => part.extend(letter.to_lowercase()),
                None => parts.push(letter.to_lowercase().collect()),
            }
            was_small = letter.is_lowercase();
        }
        parts
    })
}

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether a caption calls its board a goal in so many words, and not only `solved` or `final`.
pub fn says_goal(caption: &str) -> bool {
    words(caption).any(|word| GOALS.split(' ').any(|stem| word.contains(stem)))
}

/// Whether a heading could stand above boards.
pub fn names_board(heading: &str) -> bool {
    words(heading).any(|word| is_among(BOARDS, &word)) || sides_named(heading) == [Side::Start]
}

/// The sides that a caption names, in order. In a sentence, one side alone counts only near the end.
pub fn sides_named(caption: &str) -> Vec<Side> {
    // The sizes in `final[N][N]` are no words.
    let is_word = |word: &String| word.len() > 1 || !caption.contains('[');
    let words: Vec<String> = words(caption).filter(is_word).collect();
    let side = |(index, word): (usize, &String)| {
        let has = |stems: &str| stems.split(' ').any(|stem| word.contains(stem));
        let next = words.get(index + 1).map_or("", String::as_str);
        let is_weak_goal = |stem: &str| match word.strip_prefix(stem) {
            Some("") => next.is_empty() || is_among(BOARDS, next) && stem.len() > 2,
            rest => rest.is_some_and(|rest| is_among(BOARDS, rest)),
        };
        let is_lone_goal = words.len() == 1 && is_among(LONE_GOALS, word);
        let is_goal = has(GOALS) || is_lone_goal || WEAK_GOALS.split(' ').any(is_weak_goal);
        let is_start = has(STARTS) || word == "from" && next.is_empty() || word == "input";
        if is_goal { Some(Side::Goal) } else { is_start.then_some(Side::Start) }
    };
    let mut sides: Vec<Side> = words.iter().enumerate().filter_map(side).collect();
    sides.dedup();
    let is_near_end = words.iter().enumerate().rev().take(7).any(|word| side(word).is_some());
    if is_near_end || sides == [Side::Start, Side::Goal] { sides } else { Vec::new() }
}

/// Whether a text starts as `blocks:` or `bridges 1-5:` does.
pub fn has_prefix(text: &str) -> bool {
    let (first, rest) = text.split_at(text.bytes().take(8).take_while(u8::is_ascii_alphabetic).count());
    let is_edges = || {
        let next = rest.strip_prefix(' ').and_then(|rest| rest.split([' ', ':']).next());
        next.is_some_and(|next| next.contains(DASHES) || ["", "at"].contains(&next))
    };
    if [BRIDGES, FENCES, GRAPH].iter().any(|list| is_among(list, first)) && is_edges() {
        return true;
    }
    let word = text.bytes().take(8).position(|mark| mark == b':').map(|end| &text[..end]);
    word.is_some_and(|word| is_among(PREFIXES, word.trim_end()))
}

/// The `a` of `(a)` or `a)`, or the `12` of `12.`, and what follows it on its line.
pub fn numbering(line: &str) -> Option<(&str, &str)> {
    let end = line.bytes().take(8).position(|mark| mark.is_ascii_whitespace()).unwrap_or(line.len());
    let (first, rest) = (&line[..end], line[end..].trim_start());
    // Cells may be written `(4) (1) (3)` or `4. 1. 3.`.
    let is_cell = rest.starts_with('(') && first.starts_with('(') && rest.find(')') < Some(5)
        || rest.split(' ').next().is_some_and(|word| word.ends_with('.') && (2..4).contains(&word.len()));
    let name = match first.strip_suffix(')') {
        Some(name) => Some(name.strip_prefix('(').unwrap_or(name)).filter(|name| {
            is_digits(name) || (1..4).contains(&name.len()) && name.bytes().all(|it| it.is_ascii_alphabetic())
        }),
        None => first.strip_suffix('.').filter(|name| is_digits(name) && !rest.is_empty()),
    };
    name.filter(|_| end < 8 && !is_cell).map(|name| (name, rest))
}

/// The name or number that starts a line, as in `Ann: …` or `2. …`, and the rest of the line.
pub fn labelled(line: &str) -> Option<(&str, &str)> {
    const LONGEST: usize = 100;
    numbering(line).or_else(|| {
        let (name, rest) = line.split_at(line.bytes().take(LONGEST).position(|mark| mark == b':')?);
        let rest = &rest[1..];
        // An address and Simon Tatham's `3x3:` are part of their board, and `4:1:3` is a row.
        let is_apart = rest.is_empty()
            || rest.starts_with(char::is_whitespace)
            || !rest.starts_with("//") && name.contains(|mark: char| mark.is_alphabetic() && mark != 'x');
        let name =
            name.trim_start_matches(['-', '*', '{', '"', '\'', ' ']).trim_end_matches(['*', '"', '\'', ' ']);
        (is_apart && !has_prefix(line) && !name.contains(['/', '[', '=', '{'])).then(|| (name, rest.trim()))
    })
}

/// Three small letters in a row, none doubled, are seldom cells, and nor are the letters of other scripts.
pub fn has_word(text: &str) -> bool {
    let is_word = |run: &[u8]| run.iter().all(u8::is_ascii_lowercase) && run[0] != run[1] && run[1] != run[2];
    text.as_bytes().windows(3).any(is_word)
        || !text.is_ascii()
            && text.split_whitespace().any(|word| {
                let mut letters = word.chars().filter(|it| it.is_alphabetic() && !it.is_ascii());
                letters.next().is_some_and(|first| letters.any(|other| other != first))
            })
}
