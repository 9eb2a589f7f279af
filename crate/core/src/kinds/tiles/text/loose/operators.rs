//! Notices what code does to a board, or words say of it, that could make it another board. Nothing is evaluated.

use std::ops::Range;

use super::{
    captions::{is_among, within, words},
    grids::Grid,
};
use crate::text::{
    source::line_start,
    tokens::{Class, Token},
};

/// Methods that keep the cells in their order.
const HARMLESS: &str =
    "reshape tolist astype copy clone split strip to into view tomutablelist toarray flatten join";
/// Functions that give the cells in another order.
const CHANGES: &str = "transpose transposed t rot flip flipud fliplr reversed reverse roll sorted rev zip";
/// Functions and methods that change a board once it has a name.
const MUTATIONS: &str = "shuffle scramble swap reverse reversed sort rotate transpose T insert remove pop";

/// The bytes of the first operator on a grid. `next` is where the next grid starts.
pub fn find(text: &str, tokens: &[Token], grid: &Grid, next: usize) -> Option<Range<usize>> {
    let around = Around { text, tokens, grid, after: within(tokens, grid.place.end..next) };
    around.suffix().or_else(|| around.call()).or_else(|| around.mutation()).or_else(|| around.column_order())
}

struct Around<'a> {
    text: &'a str,
    tokens: &'a [Token],
    grid: &'a Grid<'a>,
    after: &'a [Token],
}

fn place(token: &Token) -> Range<usize> {
    token.start as usize..token.end as usize
}

impl Around<'_> {
    fn before(&self, bytes: usize) -> &[Token] {
        within(self.tokens, self.grid.place.start.saturating_sub(bytes)..self.grid.place.start)
    }

    /// On the grid's first line, or the one above.
    fn is_near(&self, token: &Token) -> bool {
        token.line as usize + 1 >= self.grid.lines.start
    }

    /// `[…].T`, `[…][::-1]`, `[…] - 1`, `[…]'`, and `reshape([…], 3, 3)`, which fills columns first.
    fn suffix(&self) -> Option<Range<usize>> {
        let is_ending =
            |token: &&Token| matches!(token.class, Class::Close | Class::LineEnd | Class::Separator(b','));
        let endings = self.after.iter().take_while(is_ending).enumerate();
        let (index, close) = endings.filter(|(_, token)| token.class == Class::Close).last()?;
        let end = close.end as usize;
        let rest = line_start(&self.text[end..]).split(';').next()?;

        let operand = rest.trim_start().strip_prefix(['+', '-', '*', '%']);
        let is_arithmetic = operand.is_some_and(|operand| operand.trim().parse::<u32>().is_ok());
        let mut methods = rest.split(' ').next()?.split('.').skip(1).filter_map(|call| words(call).next());
        let is_method = rest.starts_with('.') && methods.any(|name| !is_among(HARMLESS, &name));
        let is_sign = rest.starts_with("[:")
            || rest.starts_with("^T")
            || rest.trim_end() == "'" && close.text(self.text) == "]"
            || rest.contains("order=");
        let is_reshaped = index + 1 < self.after.len()
            && rest.starts_with(", ")
            && self.before(12).iter().any(|token| token.text(self.text) == "reshape");
        (is_arithmetic || is_method || is_sign || is_reshaped).then(|| end..end + rest.trim_end().len())
    }

    /// `transpose([…])`
    fn call(&self) -> Option<Range<usize>> {
        let is_change = |pair: &&[Token]| {
            pair[1].class == Class::Open
                && self.is_near(&pair[0])
                && is_among(CHANGES, &words(pair[0].text(self.text)).last().unwrap_or_default())
                && !self.text[pair[0].end as usize..self.grid.place.start].contains([')', '='])
        };
        self.before(40).windows(2).find(is_change).map(|pair| place(&pair[0]))
    }

    /// `b[0][1] = 5`, `b.reverse()` or `shuffle(b)`, after `b = […]`.
    fn mutation(&self) -> Option<Range<usize>> {
        let text = self.text;
        let is_naming = |pair: &&[Token]| pair[1].text(text) == "=" && self.is_near(&pair[0]);
        let name = self.before(40).windows(2).rfind(is_naming)?[0].text(text).split('[').next()?;
        let is_mutation = |token: &&Token| {
            let Some(rest) = token.text(text).strip_prefix(name).filter(|_| !token.is_comment) else {
                return false;
            };
            let (before, from_here) = text.split_at(token.start as usize);
            match rest.split_at_checked(1) {
                Some(("[", index)) => {
                    let is_assignment = |(left, right): (&str, &str)| {
                        left.trim_end().ends_with(']') && !right.starts_with('=')
                    };
                    index.starts_with(|mark: char| mark.is_numeric() || mark == '-')
                        && line_start(from_here).split_once('=').is_some_and(is_assignment)
                }
                Some((".", method)) => is_among(MUTATIONS, method),
                _ => {
                    let code = before.strip_suffix('(').filter(|_| rest.is_empty());
                    let caller = code.and_then(|code| code.rsplit(|mark: char| !mark.is_alphabetic()).next());
                    caller.is_some_and(|caller| is_among(MUTATIONS, &caller.to_lowercase()))
                }
            }
        };
        self.after.iter().find(is_mutation).map(place)
    }

    /// "in column-major order"
    fn column_order(&self) -> Option<Range<usize>> {
        let pairs = self.before(200).windows(2).chain(self.after.windows(2));
        pairs.map(|pair| pair[0].start as usize..pair[1].end as usize).find(|place| {
            let phrase = self.text[place.clone()].to_lowercase().replace('-', " ");
            ["column major", "by column", "column wise", "columnwise"]
                .iter()
                .any(|words| phrase.contains(words))
        })
    }
}
