//! Boards as homework, programs, spreadsheets and forums write them.
//!
//! No form has a reader of its own. Each step knows one kind of variation, and the forms are their products:
//!
//! | step | gives |
//! |---|---|
//! | `text::tokens`, `text::table` | tables of fields |
//! | `grids`, with `rectangle` | the fields of each board, its size line and its numbering |
//! | `captions` | starts and goals, and whatever else the words say |
//! | `settle`, with `marks` | a board from each grid |
//!
//! This file accounts for the rest: what could be a board is listed as one, what could change a board is a
//! refusal, and all else is passed over by name. It takes linear time.

mod captions;
mod grids;
mod marks;
mod rectangle;
mod settle;

use std::{collections::BTreeSet, ops::Range};

use captions::{Caption, Side, lines_of_words, within};
use grids::{Cutter, Grid};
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
        table::{Field, tables},
        tokens::{Class, Token, tokens},
    },
};

/// Reads every board of a text. A list is laid out `like` a given size if it can be.
pub(super) fn offer(text: &str, options: &ReadOptions, like: Option<Size>) -> Option<Offer<Puzzle>> {
    let tokens = match tokens(text) {
        Ok(tokens) => tokens,
        Err(error) => return Some(Offer::new(Format::Loose, Claim::Possible, Err(error))),
    };
    let grids = find(text, &tokens, options);
    let captions = captions::captions(text, &tokens, grids.get(..grids.len().max(1))?);
    let stated = captions::stated_size(&prose(text, &grids));
    let settler = Settler { text, options, stated, like, boards: grids.len() };
    Some(Sheet { text, tokens: &tokens, grids, captions, settler }.offer())
}

/// The text around the grids.
fn prose(text: &str, grids: &[Grid]) -> String {
    let starts = [0].into_iter().chain(grids.iter().map(|grid| grid.place.end));
    let ends = grids.iter().map(|grid| grid.place.start).chain([text.len()]);
    let parts: Vec<&str> = starts.zip(ends).filter_map(|(start, end)| text.get(start..end)).collect();
    parts.join("\0").trim_end().to_owned()
}

/// The grids that are boards, or that could be. Words are taken for tiles only if that reads more numbers, and
/// comments are searched only if nothing else is a board.
fn find<'a>(text: &'a str, tokens: &[Token], options: &'a ReadOptions) -> Vec<Grid<'a>> {
    let cutter = Cutter { text, options };
    if let Some(grids) = captions::declared_size(text).and_then(|size| cutter.declared(tokens, size)) {
        return grids;
    }
    let search = |tokens: &[Token], is_field: fn(Field) -> bool| {
        boards_among(text, tokens, cutter.grids(tables(text, tokens, &is_field)))
    };
    let fit = |grids: &[Grid]| grids.iter().filter(|grid| grid.fault.is_none()).map(|grid| grid.fit).max();
    let code: Option<Vec<Token>> = tokens
        .iter()
        .any(|token| token.is_comment)
        .then(|| tokens.iter().filter(|token| !token.is_comment).copied().collect());
    let plain = search(code.as_deref().unwrap_or(tokens), marks::is_cell);
    if fit(&plain) == Some(Fit::Complete) {
        return plain;
    }
    let mut worded = search(code.as_deref().unwrap_or(tokens), |_| true);
    // Sentences make tables of words too, but none with an empty cell.
    worded.retain(|grid| {
        grid.fault.is_none()
            && marks::empty_mark(&grid.fields).is_some()
            && (!grid.is_list() || grid.fit == Fit::Complete)
    });
    let worth = |grids: &[Grid]| {
        let is_whole = grids.iter().any(|grid| grid.fault.is_none() && !grid.is_list());
        (fit(grids) == Some(Fit::Complete), grids.iter().flat_map(Grid::numbers).count(), is_whole)
    };
    match if worth(&worded) > worth(&plain) { worded } else { plain } {
        none if none.is_empty() && code.is_some() => search(tokens, marks::is_cell),
        grids => grids,
    }
}

/// Drops the grids that cannot be meant as a board or a part of one: a pair of coordinates, a list of moves.
fn boards_among<'a>(text: &str, tokens: &[Token], mut grids: Vec<Grid<'a>>) -> Vec<Grid<'a>> {
    let lead = |grid: &Grid| {
        let before = within(tokens, grid.place.start.saturating_sub(60)..grid.place.start);
        lines_of_words(before).next_back().filter(|words| words.line + 1 >= grid.lines.start)
    };
    let is_bare = |grid: &Grid| {
        let next = within(tokens, grid.place.end..grid.place.end + 20).first();
        lead(grid).is_none_or(|words| words.line < grid.lines.start)
            && next.is_none_or(|next| next.class != Class::Word || next.is_comment)
    };
    let is_substantial = |grid: &Grid| {
        let is_marked = grid.fields.iter().any(marks::is_mark) && !grid.fields.iter().all(marks::is_mark);
        let (cells, numbers) = (grid.fields.len(), grid.numbers().count());
        cells > 1 && (is_marked && (cells > 3 || is_bare(grid)) || numbers > 3 || !grid.is_list())
    };
    let main = grids
        .iter()
        .filter(|grid| is_substantial(grid))
        .max_by_key(|grid| (grid.fit > Fit::Unnumbered && grid.fields.len() > 4, grid.fields.len()));
    let Some((cells, cols, fit, lines)) =
        main.map(|main| (main.fields.len(), main.cols, main.fit, main.lines.clone()))
    else {
        return Vec::new();
    };
    grids.retain(|grid| {
        let caption = lead(grid).map_or("", |words| &text[words.place]).to_lowercase();
        let (own, numbers) = (grid.fields.len(), grid.numbers().count());
        let tiles: BTreeSet<u32> =
            grid.numbers().filter(|&number| number as usize <= cells).take(1000).collect();
        let is_moves = grid.is_list()
            && grid.fault.is_none()
            && ["move", "solution", "path", "step", "output"].iter().any(|word| caption.contains(word));
        let is_numbered =
            grid.fit > Fit::Unnumbered && (own > 4 && !is_moves || is_bare(grid) || cells == own);
        let is_named =
            2 * own >= cells && own > 2 && !captions::sides_named(&caption).is_empty() && numbers > 0;
        let is_alike = 4 * tiles.len() >= 3 * cells.min(1000) && own <= 2 * cells
            || own >= cells && grid.cols > 2 && !grid.is_list()
            || fit == Fit::Unnumbered && 2 * own >= cells && numbers > 2;
        let is_size = grid.numbers().map(u64::from).take(3).fold(1, u64::saturating_mul) == cells as u64
            && own == 2
            && cols == cells;
        let is_next_tile = grid.lines.start == lines.end && tiles.contains(&(cells as u32));
        let is_row = is_bare(grid)
            && numbers > 0
            && (grid.cols == cols && own > 1 || 3 * own >= 2 * cells || is_size || is_next_tile);
        // Without the tiles 1 to n, nothing shows that a row of the same width is not the board's own.
        let may_belong = fit != Fit::Complete && grid.cols == cols && numbers > 0;
        grid.lines == lines && own == cells
            || may_belong
            || is_numbered
            || !is_moves && (is_named || is_alike || is_row)
    });
    grids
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
            _ if captions::declared_size(self.text).is_some() => Claim::Certain,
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
                offer.boards = Ok(boards);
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
        if let ([first, second], []) = (&self.grids[..], &goals[..]) {
            let is_counted =
                first.sizes.len() == 1 && first.sizes[0].number == Some(2) && first.fields.len() != 4;
            let is_listed =
                is_counted || !second.numbering.is_empty() && second.is_list() || !second.sizes.is_empty();
            let is_unnamed = ["", "np.array", "array", "vec!", "matrix", "tensor"]
                .contains(&&self.text[self.captions[1].place.clone()]);
            let is_number = |token: &Token| {
                matches!(token.class, Class::Number(_)) && token.line as usize == second.lines.start
            };
            let has_own_number =
                within(self.tokens, first.place.end..second.place.start).iter().any(is_number);
            if is_unnamed && !has_own_number && !is_listed && first.fields.len() == second.fields.len() {
                return vec![(0, Some(1))];
            }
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
        let is_caption = |line: &Caption| {
            self.captions.iter().any(|caption| {
                caption.place == line.place
                    && caption.side == Some(Side::Goal)
                    && self.grids.iter().any(|grid| grid.lines.start == line.line)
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
            let place = captions::operator(self.text, self.tokens, grid, next)?;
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
