//! What the words around the boards say: which is the goal, what size they have, and what is done to them.

use std::ops::Range;

use super::grids::Grid;
use crate::text::{
    source::{is_digits, line_start},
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

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|mark: char| !mark.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn is_among(list: &str, word: &str) -> bool {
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
    let sides = |caption: &Caption| {
        let is_question = text[caption.place.clone()].ends_with('?');
        if is_question { Vec::new() } else { sides_named(&text[caption.place.clone()]) }
    };
    let sided = |caption: Caption| Caption { side: sides(&caption).pop(), ..caption };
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

    // "Start  Goal" above two boards names both, and as a table's heading it names both of every line.
    let mut heading: Vec<Side> = Vec::new();
    for index in 0..grids.len() - 1 {
        let is_beside = grids[index + 1].place.start < grids[index].place.end
            || grids[index + 1].lines.start <= last_line(index);
        let mut named = sides(&captions[index]);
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
    captions
}

/// The rows and columns in `2x5`, `2 by 5`, `[2][5]`, `reshape(2, 5)`, `"rows": 2`, `5 columns` and their like.
pub fn stated_size(prose: &str) -> [Option<usize>; 2] {
    let prose = prose
        .replace('×', "x")
        .to_ascii_lowercase()
        .replace("(-1,", "(0,")
        .replace(",-1)", ",0)")
        .replace(", -1)", ",0)");
    let runs = prose.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let parts: Vec<&str> = runs.map(|run| std::str::from_utf8(run).unwrap_or_default()).collect();
    let part = |index: usize| parts.get(index).copied().unwrap_or_default();
    let side = |index: usize| part(index).parse().ok().filter(|&side| side > 0);
    let mut size = [None; 2];
    for index in (0..parts.len()).filter(|&index| is_digits(part(index))) {
        let (before, after) = (part(index.wrapping_sub(1)), part(index + 1));
        let is_apart = |mark: char| !mark.is_alphabetic();
        let name_before = before.trim_end_matches(is_apart).rsplit(is_apart).next();
        let name_after = after.strip_prefix(' ').and_then(|after| after.split(is_apart).next());
        let is_pair = ["x", "by", "-by-", "]["].contains(&after.trim())
            || after.trim() == "," && matches!(name_before, Some("reshape" | "shape" | "size" | "view"));
        let is_index = after == "]["
            && (side(index).min(side(index + 2)) < Some(2) || !part(index + 3).contains(['{', '[']));
        if is_pair && is_digits(part(index + 2)) && !is_index && (part(index) != "0" || after.trim() == ",") {
            // Simon Tatham's game ID, `5x2:0,1,7…`, has the width first.
            let is_id = after == "x"
                && part(index + 3).starts_with(':')
                && !part(index + 3).starts_with(": ")
                && part(index + 4).is_empty()
                && prose.trim_end_matches('\0').ends_with(':');
            return if is_id { [side(index + 2), side(index)] } else { [side(index), side(index + 2)] };
        }
        let axis = |name| {
            [("rows nrow nrows height h", 0), ("cols columns ncol ncols width w", 1)]
                .into_iter()
                .find(|(names, _)| is_among(names, name))
        };
        if let Some((_, axis)) = [name_after, name_before].into_iter().flatten().find_map(axis) {
            size[axis] = side(index);
        }
    }
    size
}

/// The size in a first line such as `# Board of 2 x 3:`, by which a writer settles what could be guessed wrongly.
pub fn declared_size(text: &str) -> Option<(usize, usize)> {
    let line = text.trim_start_matches(['#', '%', ' ']).strip_prefix("Board of ")?.lines().next()?;
    let [rows, cols] = stated_size(line);
    rows.zip(cols)
}

/// The first thing that code does to a board, or that words say of it, which could make it another board.
pub fn operator(text: &str, tokens: &[Token], grid: &Grid, next: usize) -> Option<Range<usize>> {
    const HARMLESS: &str =
        "reshape tolist astype copy clone split strip to into view tomutablelist toarray flatten join";
    const MUTATIONS: &str =
        "shuffle scramble swap reverse reversed sort rotate transpose T insert remove pop";
    const CHANGES: &str =
        "transpose transposed t rot flip flipud fliplr reversed reverse roll sorted rev zip";
    let place = |token: &Token| token.start as usize..token.end as usize;
    let after = within(tokens, grid.place.end..next);
    let closes = after
        .iter()
        .take_while(|token| matches!(token.class, Class::Close | Class::LineEnd | Class::Separator(b',')));
    let close = closes.enumerate().filter(|(_, token)| token.class == Class::Close).last();
    let suffix = close.and_then(|(index, close)| {
        let rest = line_start(&text[close.end as usize..]).split(';').next()?;
        let is_arithmetic = rest
            .trim_start()
            .strip_prefix(['+', '-', '*', '%'])
            .is_some_and(|rest| rest.trim().parse::<u32>().is_ok());
        let calls = rest.split(' ').next()?.split('.').skip(1).filter_map(|call| words(call).next());
        let is_call = rest.starts_with('.') && calls.into_iter().any(|name| !is_among(HARMLESS, &name));
        let is_sign = rest.starts_with("[:")
            || rest.starts_with("^T")
            || rest.trim_end() == "'" && close.text(text) == "]"
            || rest.contains("order=");
        let is_piped = after.get(index + 1).is_some()
            && rest.starts_with(", ")
            && within(tokens, grid.place.start.saturating_sub(12)..grid.place.start)
                .iter()
                .any(|token| token.text(text) == "reshape");
        (is_arithmetic || is_call || is_sign || is_piped)
            .then(|| close.end as usize..close.end as usize + rest.trim_end().len())
    });
    let before = within(tokens, grid.place.start.saturating_sub(40)..grid.place.start);
    let is_change = |pair: &&[Token]| {
        let name = words(pair[0].text(text)).last().unwrap_or_default();
        pair[1].class == Class::Open
            && pair[0].line as usize + 1 >= grid.lines.start
            && is_among(CHANGES, &name)
            && !text[pair[0].end as usize..grid.place.start].contains([')', '='])
    };
    // `b[0][1] = 5`, `b.reverse()` and `shuffle(b)` change the board that was given the name `b`.
    let name = before
        .windows(2)
        .rfind(|pair| pair[1].text(text) == "=" && pair[0].line as usize + 1 >= grid.lines.start);
    let name = name.and_then(|pair| pair[0].text(text).split('[').next());
    let is_statement = |token: &&Token| {
        let (word, line) = (token.text(text), line_start(&text[token.start as usize..]));
        let Some(rest) = name.and_then(|name| word.strip_prefix(name)).filter(|_| !token.is_comment) else {
            return false;
        };
        let is_assigned = line
            .split_once('=')
            .is_some_and(|(left, right)| left.trim_end().ends_with(']') && !right.starts_with('='));
        let caller = text[..token.start as usize]
            .strip_suffix('(')
            .and_then(|code| code.rsplit(|mark: char| !mark.is_alphabetic()).next());
        match rest.split_at_checked(1) {
            Some(("[", index)) => {
                is_assigned && index.starts_with(|mark: char| mark.is_numeric() || mark == '-')
            }
            Some((".", method)) => is_among(MUTATIONS, method),
            _ => rest.is_empty() && caller.is_some_and(|caller| is_among(MUTATIONS, &caller.to_lowercase())),
        }
    };
    let is_by_columns = |pair: &&[Token]| {
        let phrase = text[pair[0].start as usize..pair[1].end as usize].to_lowercase().replace('-', " ");
        ["column major", "by column", "column wise", "columnwise"].iter().any(|words| phrase.contains(words))
    };
    let around = within(tokens, grid.place.start.saturating_sub(200)..grid.place.start);
    suffix
        .or_else(|| before.windows(2).find(is_change).map(|pair| place(&pair[0])))
        .or_else(|| after.iter().find(is_statement).map(place))
        .or_else(|| {
            around
                .windows(2)
                .chain(after.windows(2))
                .find(is_by_columns)
                .map(|pair| place(&pair[0]).start..place(&pair[1]).end)
        })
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
