//! Accounts for all that stands around the boards of a text, whatever their kind.
//!
//! **The weaker the evidence for a board, the less may be passed over.** What cannot be passed over is a doubt.
//!
//! | step | gives |
//! |---|---|
//! | `captions` | each board's name, and whether it is called a start or a goal |
//! | `pairs` | the goal of each start |
//! | `rest` | the other lines, and the moves among them |
//! | `doubts`, with `code` and `goal` | why a board may not be the one that is meant |
//!
//! It takes linear time.

mod captions;
mod code;
mod doubts;
mod goal;
mod pairs;
mod rest;

use std::ops::Range;

use captions::Caption;
use pairs::Pair;
pub use pairs::choices as second_board;
use rest::Line;

use super::notation::positions::spelt;
use crate::{
    Error, Fact, Result, Setup, fact,
    text::{
        Input, ReadOptions, Role, SHOWN_BYTES, Sighting, Span,
        source::{is_no_board, no_board, trim},
        tokens::Token,
    },
};

type Board = Sighting<Setup>;

/// The bytes that cause a refusal, and the refusal.
type Doubt = (Range<usize>, Error);

/// A text whose boards have been found.
struct Context<'a> {
    input: &'a Input<'a>,
    tokens: &'a [Token],
    options: &'a ReadOptions,
    boards: Vec<Board>,
    /// One for each board.
    captions: Vec<Caption>,
    rest: Vec<Line<'a>>,
}

/// The starts of a text, each with its name, its goal and its moves; and what each part of the text was taken for.
pub fn account(input: &Input, boards: Vec<Board>, options: &ReadOptions) -> (Result<Vec<Board>>, Vec<Span>) {
    let is_all = |place: &Range<usize>| {
        trim(&input.text[..place.start]).is_empty() && trim(&input.text[place.end..]).is_empty()
    };
    let is_whole = matches!(&boards[..], [board] if is_all(&board.place));
    let tokens = match if is_whole { Ok(&[][..]) } else { input.tokens() } {
        Ok(tokens) => tokens,
        Err(error) => return (Err(error), Vec::new()),
    };
    let boards = rest::without_moves(input, boards);
    let mut captions = captions::captions(input.text, tokens, &boards);
    // A row that has a name needs no caption.
    for (board, caption) in boards.iter().zip(&mut captions) {
        if board.about.name.is_some() && trim(&input.text[board.place.clone()]).is_empty() {
            *caption = Caption { follows_arrow: caption.follows_arrow, ..Caption::default() };
        }
    }
    let rest = if is_whole { Vec::new() } else { rest::lines(input, tokens, &boards) };
    let mut context = Context { input, tokens, options, boards, captions, rest };
    context.name_boards();
    let pairs = context.pairs();
    let doubts = pairs.as_ref().map_or(Vec::new(), |pairs| {
        context.take_moves(pairs);
        context.doubts(pairs)
    });
    let goal = pairs.as_ref().map_or(Ok(None), |pairs| context.goal_in_words(pairs));
    let unclear = doubts.iter().flatten().chain(goal.as_ref().err()).map(|(place, _)| place.clone());
    let spans = context.spans(pairs.as_deref().unwrap_or_default(), unclear);
    let starts = pairs.and_then(|pairs| context.starts(&pairs, doubts, goal.map_err(|(_, error)| error)));
    (starts, spans)
}

impl Context<'_> {
    /// Among several boards, words that stand above the first alone are the title of all.
    fn name_boards(&mut self) {
        const LONGEST: usize = 60;
        let is_titled =
            self.captions[1..].iter().all(|caption| caption.place.is_empty()) && self.boards.len() > 1;
        for (board, caption) in self.boards.iter_mut().zip(&self.captions) {
            let is_near =
                caption.line + 2 >= board.lines.start && !(is_titled && caption.line < board.lines.start);
            let name = || {
                caption.name(self.input.text, self.tokens, board.place.start).chars().take(LONGEST).collect()
            };
            board.about.name = board.about.name.take().or(is_near.then(name));
        }
    }

    /// In a list a doubt stays with its board. Where no board is left, it is the text's.
    fn starts(
        self,
        pairs: &[Pair],
        doubts: Vec<Option<Doubt>>,
        goal: Result<Option<String>>,
    ) -> Result<Vec<Board>> {
        if let Some(doubts) = doubts.iter().map(Option::as_ref).collect::<Option<Vec<_>>>() {
            return Err(doubts
                .into_iter()
                .map(|(_, error)| error.clone())
                .find(|error| !is_no_board(error))
                .unwrap_or_else(no_board));
        }
        let (goal, passed_over) = (goal?, self.passed_over());
        let goals =
            Vec::from_iter(pairs.iter().map(|pair| pair.goal.map(|goal| self.as_goal(goal, pair.start))));
        let mut boards = Vec::from_iter(self.boards.into_iter().map(Some));
        let mut starts = Vec::new();
        for ((pair, doubt), drawn) in pairs.iter().zip(doubts).zip(goals) {
            let Some(mut board) = boards[pair.start].take() else { continue };
            let about = &mut board.about;
            let (drawn, note) = drawn.unzip();
            about.notes.assumptions.splice(..0, note.into_iter().flatten().chain(passed_over.clone()));
            about.goal = about.goal.take().or(drawn).or(goal.clone());
            about.ends_in_goal = pair.ends_in_goal;
            match doubt {
                Some((_, error)) if is_no_board(&error) => continue,
                Some((_, error)) => board.puzzle = Err(error),
                None => {}
            }
            starts.push(board);
        }
        Ok(starts)
    }

    /// The text of a board that is a goal, and the note that says so, unless an arrow does.
    fn as_goal(&self, index: usize, start: usize) -> (String, Option<Fact>) {
        let goal = &self.boards[index];
        let text = match (&goal.about.as_goal, &goal.puzzle) {
            (Some(text), _) => text.clone(),
            (None, Ok(setup)) => spelt(setup),
            (None, Err(_)) => self.input.text[goal.place.clone()].to_owned(),
        };
        let note = match self.boards.len() {
            2 => fact!(AssumedGoalOfTwo { is_first: index == 0 }),
            _ => fact!(AssumedGoalAtLine { line: goal.lines.start }),
        };
        (
            text,
            Some(note).filter(|_| self.boards[start].about.is_loose || !self.captions[index].follows_arrow),
        )
    }

    /// Names the lines that gave nothing to any board.
    fn passed_over(&self) -> Option<Fact> {
        let mut lines = self.rest.iter().filter(|line| self.role(line) == Role::PassedOver);
        Some(fact!(AssumedLinesPassedOver { line: lines.next()?.number, more: lines.count() }))
    }

    /// The captions on a line, which can only be those of the boards above and below it.
    fn captions_on(&self, line: &Line) -> impl Iterator<Item = &Caption> {
        let beside = &self.captions[line.before.saturating_sub(1)..self.captions.len().min(line.before + 1)];
        beside.iter().filter(|caption| caption.line == line.number)
    }

    fn role(&self, line: &Line) -> Role {
        let is_caption = |caption: &Caption| {
            !caption.place.is_empty() && (caption.side.is_some() || self.boards.len() > 2)
        };
        match () {
            () if line.moves.is_some() => Role::Moves,
            () if self.captions_on(line).any(is_caption) => Role::Caption,
            () => Role::PassedOver,
        }
    }

    /// Every part of the text that says something, by its role, in order and without overlap.
    fn spans(&self, pairs: &[Pair], unclear: impl Iterator<Item = Range<usize>>) -> Vec<Span> {
        let text = self.input.text;
        if text.len() > SHOWN_BYTES {
            return Vec::new();
        }
        let mut roles = vec![None; text.len()];
        self.tokens
            .iter()
            .filter(|it| it.is_content())
            .for_each(|it| roles[it.place()].fill(Some(Role::Caption)));
        for line in &self.rest {
            let place = self.input.place(line.moves.unwrap_or(line.text));
            roles[place].fill(Some(self.role(line)));
        }
        let mut is_goal = vec![false; self.boards.len()];
        pairs.iter().filter_map(|pair| pair.goal).for_each(|goal| is_goal[goal] = true);
        for (board, is_goal) in self.boards.iter().zip(is_goal) {
            let whole = [(board.place.clone(), Role::Cell)];
            for (place, role) in if board.about.spans.is_empty() { &whole[..] } else { &board.about.spans } {
                roles[place.clone()].fill(Some(match role {
                    Role::Cell if is_goal => Role::Goal,
                    Role::Cell if board.puzzle.is_err() => Role::Unclear,
                    _ => *role,
                }));
            }
        }
        unclear.for_each(|place| roles[place].fill(Some(Role::Unclear)));
        let mut end = 0;
        let spans = roles.chunk_by(|a, b| a == b).map(|run| {
            end += run.len();
            Some((end - run.len()..end, run[0]?))
        });
        spans.flatten().collect()
    }
}
