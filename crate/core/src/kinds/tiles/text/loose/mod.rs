//! Boards as homework, programs, spreadsheets and forums write them.
//!
//! No form has a reader of its own. Each step knows one kind of variation, and the forms are their products:
//!
//! | step | gives |
//! |---|---|
//! | `text::tokens`, `text::table` | tables of fields |
//! | `passages` | the rows that belong together |
//! | `grids`, with `rectangle` and `headings` | the fields of each board, its size line and its numbering |
//! | `candidates` | the grids that could be boards |
//! | `captions`, `sizes`, `operators` | starts and goals, and whatever else the words say |
//! | `settle`, with `marks` | a board from each grid |
//!
//! This file accounts for the rest: what could be a board is listed as one, what could change a board is a
//! refusal, and all else is passed over by name. It takes linear time.

mod candidates;
mod captions;
mod grids;
mod headings;
mod marks;
mod operators;
mod passages;
mod rectangle;
mod settle;
mod sizes;

use std::{collections::BTreeSet, ops::Range};

use captions::{Caption, Side, lines_of_words, within};
use grids::Grid;
pub(super) use marks::rank as rank_as_mark;
use settle::Settler;

use super::{exact, goal, tally::Fit};
use crate::{
    Error, Result,
    grid::Size,
    kinds::tiles::{Goal, GoalName, Puzzle},
    text::{
        Choice, Claim, Format, Found, Notes, Offer, ReadOptions, Role, SHOWN_BYTES, Span,
        escape::excerpt,
        source::no_board,
        table::Field,
        tokens::{Class, Token, tokens},
    },
};

/// Reads every board of a text. A list is laid out `like` a given size if it can be.
pub(super) fn offer(text: &str, options: &ReadOptions, like: Option<Size>) -> Option<Offer<Puzzle>> {
    let tokens = match tokens(text) {
        Ok(tokens) => tokens,
        Err(error) => return Some(Offer::new(Format::Loose, Claim::Possible, Err(error))),
    };
    let grids = candidates::find(text, &tokens, options);
    let captions = captions::captions(text, &tokens, grids.get(..grids.len().max(1))?);
    let stated = sizes::stated(text, &grids);
    let settler = Settler { text, options, stated, like, boards: grids.len() };
    Some(Sheet { text, tokens: &tokens, grids, captions, settler }.offer())
}

/// A spreadsheet's error value breaks its row, so it is the cause to name where nothing can be read.
fn failed_formula(text: &str) -> Option<Error> {
    const VALUES: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    (1..).zip(text.lines()).find_map(|(number, line)| {
        let value = VALUES.iter().find(|value| line.contains(**value))?;
        Some(Error::input(format!(
            "Line {number} has {value}, where a spreadsheet's formula failed. Mend that cell."
        )))
    })
}

/// A text whose boards have been found.
struct Sheet<'a> {
    text: &'a str,
    tokens: &'a [Token],
    grids: Vec<Grid<'a>>,
    /// One for each grid.
    captions: Vec<Caption>,
    settler: Settler<'a>,
}

/// The grids of a start and of its goal.
type Pair = (usize, Option<usize>);

/// The bytes that cause a refusal, the refusal, and the choices that would answer it.
type Doubt = (Range<usize>, Error, Vec<Choice>);

impl Sheet<'_> {
    fn offer(&self) -> Offer<Puzzle> {
        let (options, pairs) = (self.settler.options, self.pairs());
        let numbered =
            self.grids.iter().filter(|grid| grid.fit > Fit::Unnumbered && grid.fault.is_none()).count();
        let claim = match numbered {
            _ if sizes::declared(self.text).is_some() => Claim::Certain,
            0 => Claim::Possible,
            1 => Claim::Likely,
            _ => Claim::Certain,
        };
        let mut offer = Offer::new(Format::Loose, claim, Err(no_board()));
        let mut unclear = None;
        match self.goal_name(&pairs).and_then(|name| self.check_operators().map(|()| name)) {
            Ok(name) => {
                let passed_over = self.passed_over(pairs.len() > 1);
                let boards: Vec<_> =
                    pairs.iter().map(|&pair| self.found(pair, name, passed_over.as_deref())).collect();
                offer.choices = match (&pairs[..], &boards[..]) {
                    ([(start, _)], [found]) => {
                        self.settler.choices(&self.grids[*start], found.puzzle.as_ref().ok())
                    }
                    (_, [_, Found { puzzle: Ok(second), .. }]) => {
                        let goal = Some(exact::write(&second.board));
                        vec![Choice::new(
                            "A start and its goal",
                            ReadOptions { pick: Some(1), goal, ..options.clone() },
                        )]
                    }
                    _ => Vec::new(),
                };
                let is_unread = boards.iter().all(|found| found.puzzle.is_err());
                offer.boards = is_unread.then(|| failed_formula(self.text)).flatten().map_or(Ok(boards), Err);
            }
            Err((place, error, choices)) => {
                (unclear, offer.boards, offer.choices) = (Some(place), Err(error), choices)
            }
        }
        if self.text.len() <= SHOWN_BYTES {
            offer.spans = self.spans(&pairs, unclear);
        }
        offer
    }

    /// Two boards with nothing else to go by are a start and its goal. One goal with a caption serves every start.
    fn pairs(&self) -> Vec<Pair> {
        let count = self.grids.len();
        let is_chained = self.captions.windows(2).any(|pair| pair[0].follows_arrow && pair[1].follows_arrow);
        let is_pointed_at = |index: usize| {
            self.captions.get(index).is_some_and(|caption| caption.follows_arrow && !is_chained)
        };
        let is_goal = |&index: &usize| {
            is_pointed_at(index) || self.captions[index].side == Some(Side::Goal) && !is_pointed_at(index + 1)
        };
        let (goals, starts): (Vec<usize>, Vec<usize>) = (0..count).partition(is_goal);
        if goals.is_empty() && self.is_plain_pair() {
            return vec![(0, Some(1))];
        }
        // Goals come before their starts, or after them. Two in a row would leave it open which is meant.
        let is_open = goals.windows(2).any(|pair| pair[0] + 1 == pair[1]);
        if starts.is_empty() || is_open {
            return (0..count).map(|index| (index, None)).collect();
        }
        let goal_of = |start: usize| {
            let next = goals.partition_point(|&goal| goal < start);
            let index =
                if goals.first() == Some(&0) || goals.len() == 1 { next.saturating_sub(1) } else { next };
            goals.get(index).copied().filter(|&goal| !is_pointed_at(goal) || goal == start + 1)
        };
        starts.iter().map(|&start| (start, goal_of(start))).collect()
    }

    /// Whether there are just two grids, of one size, and no count, number, size line or name makes them a list.
    fn is_plain_pair(&self) -> bool {
        const CONSTRUCTORS: [&str; 6] = ["", "np.array", "array", "vec!", "matrix", "tensor"];
        let [first, second] = &self.grids[..] else { return false };
        let is_counted =
            matches!(first.sizes[..], [count] if count.number == Some(2)) && first.fields.len() != 4;
        let is_number = |token: &Token| {
            matches!(token.class, Class::Number(_)) && token.line as usize == second.lines.start
        };
        let is_numbered = !second.numbering.is_empty() && second.is_list()
            || within(self.tokens, first.place.end..second.place.start).iter().any(is_number);
        let is_named = !CONSTRUCTORS.contains(&&self.text[self.captions[1].place.clone()]);
        first.fields.len() == second.fields.len()
            && second.sizes.is_empty()
            && !(is_counted || is_numbered || is_named)
    }

    /// The tokens before each grid, and after the last.
    fn gaps(&self) -> impl Iterator<Item = &[Token]> {
        let starts = [0].into_iter().chain(self.grids.iter().map(|grid| grid.place.end));
        let ends = self.grids.iter().map(|grid| grid.place.start).chain([self.text.len()]);
        starts.zip(ends).map(|(start, end)| within(self.tokens, start..end))
    }

    /// The goal that the words name, where none is drawn. One that they only compute or describe is refused.
    fn goal_name(&self, pairs: &[Pair]) -> std::result::Result<Option<GoalName>, Doubt> {
        let options = self.settler.options;
        if options.goal.is_some()
            || pairs.iter().any(|(_, goal)| goal.is_some())
            || self.settler.like.is_some()
        {
            return Ok(None);
        }
        let last = self.gaps().last().unwrap_or_default();
        let arrow = last
            .iter()
            .find(|token| token.is_content() || token.class == Class::Arrow)
            .filter(|token| token.class == Class::Arrow);
        let pointed_at = arrow.map(|arrow| {
            (self.text[arrow.end as usize..].trim().split('\n').next().unwrap_or_default(), true)
        });
        // In `goal: 1 2 3 0` the words lead to a board, and say no more.
        let is_caption = |line: &Caption| {
            self.captions.iter().zip(&self.grids).any(|(caption, grid)| {
                caption.place == line.place
                    && caption.side == Some(Side::Goal)
                    && grid.lines.start == line.line
                    && line.place.start < grid.place.start
            })
        };
        let lines =
            self.gaps().flat_map(lines_of_words).filter(|line| self.grids.len() > 2 || !is_caption(line));
        let mut stated =
            lines.filter_map(|line| captions::goal_in_words(self.text, &line)).map(|words| (words, false));
        let Some((words, is_after_arrow)) = stated.next().or(pointed_at.filter(|_| pairs.len() == 1)) else {
            return Ok(None);
        };
        let words = words.trim_matches(|mark: char| mark.is_whitespace() || "\"',;.}".contains(mark));
        let name = goal::named(words.split(['"', ',', ';', '.']).next().unwrap_or(words));
        if name.is_some() || options.pick.is_some() {
            return Ok(name);
        }
        let error = match words {
            "" if is_after_arrow => Error::input("The arrow has no goal after it."),
            _ if is_after_arrow => goal::unknown(words),
            _ => Error::input(format!(
                "The text gives the goal as {}, which is not understood. Write the goal as a board, or choose rows, \
                 blank-first or snail.",
                excerpt(words)
            )),
        };
        let choice = |name: GoalName| {
            Choice::new(
                format!("Goal: {}", name.as_str()),
                ReadOptions { goal: Some(name.as_str().into()), ..options.clone() },
            )
        };
        Err((
            Field { written: words, number: None }.place(self.text),
            error,
            GoalName::ALL.map(choice).into(),
        ))
    }

    fn check_operators(&self) -> std::result::Result<(), Doubt> {
        let options = self.settler.options;
        let doubt = |(index, grid): (usize, &Grid)| -> Option<Doubt> {
            let next = self.grids.get(index + 1).map_or(self.text.len(), |next| next.place.start);
            let place = operators::find(self.text, self.tokens, grid, next)?;
            let (line, operator) = (grid.lines.start, excerpt(self.text[place.clone()].trim()));
            let message = format!(
                "{operator} may change the board at line {line}, and is not understood. Give the board as it ends up."
            );
            Some((
                place,
                Error::input(message),
                vec![Choice::new("Without it", ReadOptions { pick: Some(1), ..options.clone() })],
            ))
        };
        self.grids.iter().enumerate().find_map(doubt).filter(|_| options.pick.is_none()).map_or(Ok(()), Err)
    }

    fn found(&self, (start, goal): Pair, name: Option<GoalName>, passed_over: Option<&str>) -> Found<Puzzle> {
        let (grid, caption, mut notes) = (&self.grids[start], &self.captions[start], Notes::default());
        match goal {
            Some(goal) if self.grids.len() == 2 => {
                notes.assume(format!("read the {} board as the goal", ["first", "second"][goal]))
            }
            Some(goal) => {
                notes.assume(format!("read the board at line {} as the goal", self.grids[goal].lines.start))
            }
            None => {}
        }
        notes.assumptions.extend(passed_over.map(str::to_owned));
        let mut read = || -> Result<Puzzle> {
            let first = &self.grids[0];
            let board = self.settler.board(grid, first, None, &mut notes)?;
            let goal = match goal.filter(|_| self.settler.options.goal.is_none()) {
                Some(goal) => Goal::Drawn(
                    self.settler
                        .board(&self.grids[goal], first, Some(board.size()), &mut notes)
                        .map_err(goal::unreadable)?,
                ),
                None => name.map_or_else(Goal::default, Goal::Named),
            };
            Ok(Puzzle { board, goal })
        };
        let puzzle = read();
        let number = grid.numbering.first().filter(|_| grid.is_list()).map(|field| field.bare());
        let is_near = caption.line + 2 >= grid.lines.start;
        let name = number.unwrap_or(if is_near { &self.text[caption.place.clone()] } else { "" });
        let name = name.trim_matches(['"', '\'']).chars().take(60).collect();
        Found { line: grid.lines.start, name, puzzle, notes }
    }

    /// Names the lines that gave nothing to any board.
    fn passed_over(&self, is_list: bool) -> Option<String> {
        let captions = self.captions.iter().filter(|caption| is_list || caption.side.is_some());
        let used: BTreeSet<usize> = self
            .grids
            .iter()
            .flat_map(|grid| grid.lines.clone())
            .chain(captions.map(|caption| caption.line))
            .collect();
        let lines = self.gaps().flatten().filter(|token| token.is_content()).map(|token| token.line as usize);
        let lines: BTreeSet<usize> = lines.filter(|line| !used.contains(line)).collect();
        let more = if lines.len() > 1 { format!(" and {} more", lines.len() - 1) } else { String::new() };
        Some(format!("passed over line {}{more}", lines.first()?))
    }

    /// Every word, number and string of the text, by its role.
    fn spans(&self, pairs: &[Pair], unclear: Option<Range<usize>>) -> Vec<Span> {
        let mut roles = vec![Role::PassedOver; self.text.len()];
        let goals: BTreeSet<usize> = pairs.iter().filter_map(|&(_, goal)| goal).collect();
        for (index, (grid, caption)) in self.grids.iter().zip(&self.captions).enumerate() {
            if caption.side.is_some() || pairs.len() > 1 || caption.line == grid.lines.start {
                roles[caption.place.clone()].fill(Role::Caption);
            }
            let cell = if grid.fault.is_some() {
                Role::Unclear
            } else if goals.contains(&index) {
                Role::Goal
            } else {
                Role::Cell
            };
            for (fields, role) in
                [(&grid.sizes, Role::Size), (&grid.numbering, Role::Numbering), (&grid.fields, cell)]
            {
                fields.iter().for_each(|field| roles[field.place(self.text)].fill(role));
            }
        }
        roles[unclear.unwrap_or_default()].fill(Role::Unclear);
        let words = self.tokens.iter().filter(|token| token.is_content() && token.start < token.end);
        words
            .map(|token| {
                (token.start as usize..token.end as usize, roles[(token.start + token.end) as usize / 2])
            })
            .collect()
    }
}
