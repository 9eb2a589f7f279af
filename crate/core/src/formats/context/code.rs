//! Notices code that could make a board another: a call round it, an operator after it, or a later use of its
//! name. Nothing is evaluated, and only what is known to be harmless is let through.

use std::{collections::HashMap, ops::Range};

use super::{Board, Context, Doubt};
use crate::{
    Error, fact,
    text::{
        Choice, Fill, ReadOptions,
        escape::excerpt,
        source::line_start,
        tokens::{Class, Token, is_call, within},
        words::{is_among, words},
    },
};

/// The words of the names that build a list, or take one as a puzzle.
const HARMLESS: &str = "np numpy torch tf std array arrays list tuple vec vector matrix mat tensor seq c of as from \
    new mutable immutable int uint u i byte char short long string str constant data frame pd tolist astype copy clone \
    split strip to into view flatten join board puzzle state node grid tiles tile game problem n eight fifteen sliding \
    slide solve solver solvable is search a star astar ida bfs dfs ucs start initial init goal print println test set \
    make create add push append assert check run main";

fn is_harmless(name: &str) -> bool {
    words(name).all(|word| is_among(HARMLESS, &word))
}

impl Context<'_> {
    /// For each board, the first thing that may change it.
    pub(super) fn changes(&self) -> Vec<Option<Doubt>> {
        let mut uses = self.later_uses();
        let by_columns = self.column_order().filter(|_| self.options.fill.is_none());
        let each = |(index, board): (usize, &Board)| {
            board.puzzle.as_ref().ok()?;
            let place = self
                .suffix(index)
                .or_else(|| self.call(index))
                .or(uses[index].take())
                .or(by_columns.clone())?;
            let code = self.input.text[place.clone()].trim();
            let mut choices = vec![Choice::ignoring_rest(fact!(ChoiceAsWritten))];
            let lower = code.to_lowercase();
            if [".t", "^t", "'"].contains(&&*lower)
                || ["transpos", "reshape", "column", "order="].iter().any(|it| lower.contains(it))
            {
                let fill =
                    |it: &mut ReadOptions| (it.fill, it.ignore_rest) = (Some(Fill::Columns), Some(true));
                choices.insert(0, Choice::of(fact!(ChoiceByColumns), fill));
            }
            let message = fact!(CodeMayChangeBoard { code: excerpt(code), line: board.lines.start });
            Some((place, Error::doubt(message, choices)))
        };
        self.boards.iter().enumerate().map(each).collect()
    }

    /// The tokens that lead up to a board on the line of its last words, back to the start of their statement.
    fn lead(&self, index: usize) -> &[Token] {
        const MOST: usize = 40;
        let board = &self.boards[index];
        let start = self.boards[..index].last().map_or(0, |above| above.place.end);
        let gap = within(self.tokens, start..board.place.start);
        let gap = &gap[gap.len().saturating_sub(MOST)..];
        let Some(last) = gap.iter().rposition(|token| token.is_content()) else { return &[] };
        let is_open = |token: &Token| token.class == Class::Open || token.text(self.input.text) == "=";
        let is_joined = gap[last].line as usize >= board.lines.start
            || gap[last..].iter().take_while(|token| token.class != Class::LineEnd).any(is_open);
        let ends = |token: &Token| {
            matches!(token.class, Class::LineEnd | Class::Separator(b';')) || token.is_comment
        };
        if is_joined { &gap[gap[..=last].iter().rposition(ends).map_or(0, |end| end + 1)..] } else { &[] }
    }

    /// Where the lead has its last `=`, or R's `<-`.
    fn assignment(&self, lead: &[Token]) -> Option<usize> {
        let text = self.input.text;
        lead.iter().rposition(|token| token.text(text) == "=" || text[..token.end as usize].ends_with("<-"))
    }

    /// The words before a board on its line, unless they only name it or build it.
    pub(super) fn words_before(&self, index: usize) -> Option<(usize, &str)> {
        let (lead, text) = (self.lead(index), self.input.text);
        let value =
            &lead[lead.iter().rposition(|token| token.class == Class::Colon).map_or(0, |colon| colon + 1)..];
        let word = value.iter().find(|token| token.is_content() && !is_harmless(token.text(text)))?;
        Some((word.line as usize, word.text(text)))
    }

    /// `b = flip([…])`, `b = reverse […]`, or `flip([…])` alone.
    fn call(&self, index: usize) -> Option<Range<usize>> {
        let (lead, text) = (self.lead(index), self.input.text);
        let assignment = self.assignment(lead);
        let value = &lead[assignment.map_or(0, |sign| sign + 1)..];
        let is_bracketed = value.iter().any(|token| token.class == Class::Open);
        let is_fact = line_start(&text[self.boards[index].place.end..]).trim_end().ends_with(").");
        let may_change = |&at: &usize| {
            let (word, after) = (value[at], &value[at + 1..]);
            let is_first_argument =
                after.iter().all(|it| it.class != Class::Separator(b',') && it.class != Class::Close);
            let is_key = after.iter().any(|token| token.class == Class::Colon);
            let is_made = at > 0 && value[at - 1].text(text) == "new";
            word.class == Class::Word
                && !is_harmless(word.text(text))
                && !is_made
                && !is_key
                && if assignment.is_some() {
                    is_bracketed
                } else {
                    is_call(&value[at..]) && is_first_argument && !is_fact
                }
        };
        (0..value.len()).find(may_change).map(|at| value[at].place())
    }

    /// `[…].T`, `[…][::-1]`, `[…] - 1` or `[…]'`
    fn suffix(&self, index: usize) -> Option<Range<usize>> {
        let text = self.input.text;
        let next = self.boards.get(index + 1).map_or(text.len(), |next| next.place.start);
        let after = within(self.tokens, self.boards[index].place.end..next);
        let is_ending =
            |token: &&Token| matches!(token.class, Class::Close | Class::LineEnd | Class::Separator(b','));
        let close = after.iter().take_while(is_ending).filter(|token| token.class == Class::Close).last()?;
        let end = close.end as usize;
        let rest = line_start(&text[end..]).split(';').next()?;

        let operand = rest.trim_start().strip_prefix(['+', '-', '*', '%', '@']);
        let is_arithmetic = operand.is_some_and(|operand| operand.trim().parse::<u32>().is_ok());
        let mut methods =
            rest.split(' ').next()?.split('.').skip(1).filter_map(|call| call.split('(').next());
        let is_method = rest.starts_with('.') && methods.any(|name| !is_harmless(name) && name != "reshape");
        let is_sign = rest.starts_with("[:")
            || rest.starts_with('^')
            || rest.trim_start().starts_with("|>")
            || rest.trim_end() == "'" && close.text(text) == "]"
            || rest.contains("order=");
        (is_arithmetic || is_method || is_sign).then(|| end..end + rest.trim_end().len())
    }

    /// For each board that is given a name, the first line of code that has that name again.
    fn later_uses(&self) -> Vec<Option<Range<usize>>> {
        let text = self.input.text;
        let identifiers = |text| str::split(text, |mark: char| !mark.is_alphanumeric() && mark != '_');
        let (mut uses, mut named, mut next) = (vec![None; self.boards.len()], HashMap::new(), 0);
        for line in self.rest.iter().filter(|line| !line.is_comment) {
            for index in next..line.before {
                let lead = self.lead(index);
                let left = &lead[..self.assignment(lead).unwrap_or(0)];
                // In `let board: Grid = …` the name stands before its type.
                let left = left.split(|token| token.class == Class::Colon).next().unwrap_or(left);
                let word = left.iter().rfind(|token| token.class == Class::Word).map(|word| word.text(text));
                let name =
                    word.and_then(|word| identifiers(word.split('[').next()?).rfind(|name| !name.is_empty()));
                named.extend(name.map(|name| (name, index)));
            }
            next = line.before;
            let place = self.input.place(line.text);
            let tokens = within(self.tokens, place.clone());
            let is_sentence = tokens.len() > 3 && !line.text.contains(['(', '[', '=', ';', '<']);
            let words =
                tokens.iter().filter(|token| token.class == Class::Word && !token.is_comment && !is_sentence);
            let is_renamed = |index| {
                line.before < self.boards.len()
                    && self.lead(line.before).first().is_some_and(|it| it.line as usize == line.number)
                    && index < line.before
            };
            for &index in
                words.flat_map(|word| identifiers(word.text(text))).filter_map(|name| named.get(name))
            {
                if !is_renamed(index) {
                    uses[index].get_or_insert(place.clone());
                }
            }
        }
        uses
    }

    /// Where the text says "in column-major order" or the like.
    fn column_order(&self) -> Option<Range<usize>> {
        let text = self.input.text;
        let says = |place: &Range<usize>| {
            let phrase = text[place.clone()].to_lowercase().replace('-', " ");
            ["column major", "by column", "column wise", "columnwise"]
                .iter()
                .any(|words| phrase.contains(words))
        };
        let pairs = self.tokens.windows(2).filter(|pair| pair.iter().any(|token| token.class == Class::Word));
        pairs.map(|pair| pair[0].start as usize..pair[1].end as usize).find(says)
    }
}
