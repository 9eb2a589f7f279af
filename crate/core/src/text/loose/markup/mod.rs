//! Rewrites the tables of markup languages as lists in brackets, each row on the line where it was.

mod html;
mod latex;

use std::borrow::Cow;

use super::quotes;
use crate::text::{
    escape::quote,
    source::{filled_lines, is_digits, trim},
};

pub(super) fn as_lists(text: &str) -> Cow<'_, str> {
    let has = |signs: &[&str]| {
        quotes::stretches(text).any(|(outside, _)| signs.iter().any(|sign| outside.contains(sign)))
    };
    if has(&["\\begin{"]) {
        latex::as_lists(text).into()
    } else if has(&["</", "<br", "<BR", "<td", "<TD"]) {
        html::as_lists(text, ['<', '>']).into()
    } else if has(&["[/"]) {
        html::as_lists(text, ['[', ']']).into()
    } else if has(&["\\\\"]) && has(&["&", " \\\\ "]) {
        latex::as_lists(&format!("\\begin{{matrix}}{text}")).into()
    } else if text.lines().any(|line| trim(line).starts_with("- - ") && trim(line).split(' ').count() == 3) {
        yaml_as_lists(text).into()
    } else if let Some(sign) = joining_sign(text) {
        text.replace(sign, ",").into()
    } else {
        text.into()
    }
}

/// A sign with another job elsewhere, if all through the text it stands only between two numbers, one of them 0.
fn joining_sign(text: &str) -> Option<char> {
    [':', '-'].into_iter().find(|&sign| {
        let rows = || filled_lines(text).flat_map(|(_, line)| line.split('/'));
        let cells = || rows().flat_map(|row| row.split(sign)).map(trim);
        rows().all(|row| row.contains(sign)) && cells().all(is_digits) && cells().any(|cell| cell == "0")
    })
}

fn push_row(out: &mut String, cells: &mut Vec<String>) {
    if cells.iter().any(|cell| !trim(cell).is_empty()) || cells.len() > 1 {
        out.push('[');
        cells.iter().for_each(|cell| out.extend([&quote(trim(cell)), ","]));
        out.push(']');
    }
    cells.clear();
}

/// A list of lists in YAML's block style: `- - ` starts a row, and `- ` goes on with it.
fn yaml_as_lists(text: &str) -> String {
    let (mut out, mut is_open) = (String::new(), false);
    for line in text.lines().map(trim).chain([""]) {
        let item = line.strip_prefix("- ");
        let first = item.and_then(|item| item.strip_prefix("- "));
        match (first, item) {
            (Some(first), _) => out.extend([if is_open { "][" } else { "[[" }, first]),
            (_, Some(item)) if is_open => out.extend([",", item]),
            _ => out.extend([if is_open { "]]" } else { "" }, line]),
        }
        is_open = first.is_some() || (is_open && item.is_some());
        out.push('\n');
    }
    out
}
