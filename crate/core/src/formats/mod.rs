//! Reads and writes a puzzle of any kind, through each kind's [`Written`].
//!
//! ```text
//! text ── rows ──▶ the rows of a table or a list, each read as a passage
//!      └─ passage ──▶ what each kind finds ── context ──▶ starts, with their names, goals and moves
//! ```
//!
//! A text is read only where that is certain. Otherwise it is a doubt, whose `choices` settle it.

pub(crate) mod choices;
mod context;
mod edge_list;
mod headings;
mod layouts;
pub mod link;
pub mod notation;
mod passage;
mod rows;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

pub(crate) use passage::recognise;

use crate::{
    Error, Result, Setup, fact,
    kinds::dispatch,
    text::{
        Choice, Format, Input, Moves, Notes, ReadOptions, Sighting, Span, Style, Written, check_bytes,
        envelope,
        source::{check_block_boards, filled_lines, is_no_board, no_board},
        tokens::check_start,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub setup: Setup,
    pub format: Format,
    pub notes: Notes,
}

/// One board of a text, or what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The line on which it starts.
    pub line: usize,
    /// Its caption or number, if it has one.
    pub name: String,
    pub format: Format,
    pub puzzle: Result<Setup>,
    pub notes: Notes,
    pub moves: Moves,
    /// Its goal is drawn next and last, so that may be where a list of positions ends.
    pub(crate) ends_in_goal: bool,
}

/// All that a text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    /// At least one, or why the text as a whole is refused.
    pub boards: Result<Vec<Found>>,
    /// In order, and without overlap.
    pub spans: Vec<Span>,
    /// Other ways to read it, untried: see [`pictured`].
    pub choices: Vec<Choice>,
}

/// Reads one board, and its goal, in any format. A text of several is refused.
///
/// ```
/// use slidelab_core::internal::text::{ReadOptions, board, read};
/// let reading = read("start = [3, 1, 4, 2]", &ReadOptions::default())?;
/// let assumed: Vec<_> = reading.notes.assumptions.iter().map(ToString::to_string).collect();
/// assert_eq!(assumed, ["laid 4 cells out as 2 × 2", "read 4 as the empty cell", "goal: rows"]);
/// assert_eq!(board::write(&reading.setup.into_tiles()?.0), "3 1/. 2");
/// # Ok::<(), slidelab_core::internal::Error>(())
/// ```
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading> {
    choices::asked(text, options, &|options| {
        let boards = match <[_; 1]>::try_from(find(text, options).boards?) {
            Ok([Found { puzzle, format, notes, .. }]) => {
                return Ok(Reading { setup: puzzle?, format, notes });
            }
            Err(boards) => boards,
        };
        Err(several(&boards))
    })
}

/// The refusal of a list where one board is wanted.
fn several(boards: &[Found]) -> Error {
    let fault = boards.iter().find_map(|found| found.puzzle.as_ref().err());
    let message = fact!(SeveralBoards { count: boards.len(), line: boards[1].line })
        .then(fault.map_or(fact!(PickOneBoard), |error| error.fact().clone()));
    let pick = |number| Choice::of(fact!(ChoiceBoardNumber { number }), |it| it.pick = Some(number));
    let picks = (1..=boards.len()).filter(|number| boards[number - 1].puzzle.is_ok()).take(3).map(pick);
    Error::doubt(message, picks.chain(pair(boards)).collect())
}

/// Two boards may be a start and its goal after all.
fn pair(boards: &[Found]) -> Option<Choice> {
    (boards.len() == 2).then(|| context::second_board().swap_remove(1))
}

/// Every board of a text, with the role of each word and the other ways to read it.
pub fn read_all(text: &str, options: &ReadOptions) -> Findings {
    let mut findings = find(text, options);
    match &mut findings.boards {
        Err(error) => {
            *error = choices::honest(text, options, error.clone(), &|options| setups(text, options));
            findings.choices = error.choices().to_vec();
        }
        Ok(boards) if boards.iter().any(|found| found.puzzle.is_err()) => {
            findings.choices = mend(text, options, boards)
        }
        Ok(boards) => findings.choices.extend(pair(boards)),
    }
    findings
}

/// Leaves each row of a list only the choices that mend some row and spoil none, and gives them all.
fn mend(text: &str, options: &ReadOptions, boards: &mut [Found]) -> Vec<Choice> {
    let mends = |options: &ReadOptions| {
        let other = setups(text, options)?;
        let rows = || boards.iter().map(|found| found.puzzle.as_ref().ok()).zip(&other);
        let is_better = other.len() == boards.len()
            && rows().all(|(old, new)| old.is_none() || old == new.as_ref())
            && rows().any(|(old, new)| old.is_none() && new.is_some());
        is_better.then_some(other).ok_or_else(no_board)
    };
    let mut asked: Vec<Choice> = Vec::new();
    for choice in boards.iter().filter_map(|found| found.puzzle.as_ref().err()).flat_map(Error::choices) {
        asked.extend((asked.len() < choices::MOST && !asked.contains(choice)).then(|| choice.clone()));
    }
    let kept =
        Vec::from_iter(choices::tried(text, options, &asked, &mends).into_iter().map(|(choice, _)| choice));
    for Found { puzzle, .. } in boards {
        if let Err(Error::Doubt(message, own)) = puzzle {
            let is_own = |choice: &&Choice| {
                own.iter().any(|it| it.options.clone().or(&choice.options) == choice.options)
            };
            *puzzle = Err(Error::doubt(message.clone(), kept.iter().filter(is_own).cloned().collect()));
        }
    }
    kept
}

/// The boards that some options give, if they give any.
fn setups(text: &str, options: &ReadOptions) -> Result<Vec<Option<Setup>>> {
    let boards = find(text, options).boards?;
    match boards.iter().all(|found| found.puzzle.is_err()) {
        true => boards[0].puzzle.clone().map(|_| Vec::new()),
        false => Ok(boards.into_iter().map(|found| found.puzzle.ok()).collect()),
    }
}

/// The choices that read as something new, each with the first board that it changes. A long text's are not tried,
/// and have none.
pub fn pictured(text: &str, options: &ReadOptions, findings: &Findings) -> Vec<(Choice, Option<Setup>)> {
    let now = Vec::from_iter(findings.boards.iter().flatten().map(|found| found.puzzle.clone().ok()));
    let tried = choices::tried(text, options, &findings.choices, &|options| setups(text, options));
    let changed = |boards: Vec<Option<Setup>>| {
        boards
            .into_iter()
            .enumerate()
            .find_map(|(at, new)| new.filter(|new| now.get(at).and_then(Option::as_ref) != Some(new)))
    };
    let new = tried.into_iter().filter(|(_, boards)| boards.as_ref() != Some(&now));
    new.map(|(choice, boards)| (choice, boards.and_then(changed))).collect()
}

/// The same as [`read_all`], with each choice untried and holding only the options that it adds.
pub(crate) fn find(text: &str, options: &ReadOptions) -> Findings {
    let passage::Passage { boards, spans, choices } = match passages(text, options) {
        Ok(passage) => passage,
        Err(error) => return Findings { boards: Err(error), spans: Vec::new(), choices: Vec::new() },
    };
    let boards = boards.and_then(|boards| {
        check_block_boards(boards.iter().filter(|it| matches!(it.puzzle, Ok(Setup::Blocks(_)))).count())?;
        picked(boards, options.pick)
    });
    let boards = boards.map(|boards| Vec::from_iter(boards.into_iter().map(|board| settled(board, options))));
    let is_found = !boards.as_ref().is_err_and(is_no_board);
    let is_other_form = |choice: &&Choice| is_found && choice.options.format.is_some();
    let other_forms = Vec::from_iter(choices.iter().filter(is_other_form).cloned());
    let boards = match boards.as_deref() {
        // A lone board's fault is the text's.
        Ok([Found { puzzle: Err(error), .. }]) | Err(error) => Err(error.clone().with_choices(&other_forms)),
        _ => boards,
    };
    Findings { boards, spans, choices }
}

fn passages(text: &str, options: &ReadOptions) -> Result<passage::Passage> {
    check_bytes(text.len().max(options.goal.as_ref().map_or(0, String::len)) as u64)?;
    if envelope::has_hand_in(text) {
        return Err(Error::Input(fact!(HandInsAsBoards)));
    }
    if options.format.is_none() {
        check_start(text)?;
    }
    if let Some(plain) = envelope::without_figures(text) {
        return Ok(passage::Passage { spans: Vec::new(), ..rows_or_passage(&plain, options)? });
    }
    // Where a mail program has broken a wrapped link, it is one line again, and no longer in its place.
    let links = |text: &str| filled_lines(text).filter(|(_, line)| envelope::is_in(line)).count();
    if let Cow::Owned(plain) = envelope::unwrapped(text)
        && links(&plain) != links(text)
    {
        return Ok(passage::Passage { spans: Vec::new(), ..rows_or_passage(&plain, options)? });
    }
    rows_or_passage(text, options)
}

fn rows_or_passage(text: &str, options: &ReadOptions) -> Result<passage::Passage> {
    let input = Input::new(text);
    let is_contest = |format| matches!(format, Format::ThoroughTesting | Format::Xenia | Format::GluedGrid);
    let headings = headings::all_in(text);
    let is_whole = options.format.is_some_and(|format| is_contest(format) || format == Format::Graph)
        || headings.iter().any(|heading| headings::is_shared(text, heading));
    let passage = match if is_whole { None } else { rows::find(&input, options)? } {
        None => passage::read(&input, options),
        Some((rows, rest)) => match headings::all_in(&rest).first() {
            Some(heading) => return Err(headings::unused(&rest, heading)),
            None => passage::read_around(&Input::new(&rest), rows, options),
        },
    };
    let is_left_open = options.format.is_none() && options.pick.is_none() && !options.is_guided();
    let doubt = (headings.is_empty() && is_left_open).then(|| edge_list::doubt(text, &passage.boards));
    doubt.flatten().map_or(Ok(passage), Err)
}

fn picked(mut boards: Vec<Sighting<Setup>>, pick: Option<usize>) -> Result<Vec<Sighting<Setup>>> {
    match pick {
        None => Ok(boards),
        Some(pick) if (1..=boards.len()).contains(&pick) => Ok(vec![boards.swap_remove(pick - 1)]),
        Some(pick) => Err(Error::Input(fact!(NoSuchBoard { pick, count: boards.len() }))),
    }
}

fn settled(
    Sighting { lines, format, puzzle, mut about, .. }: Sighting<Setup>,
    options: &ReadOptions,
) -> Found {
    about.goal = options.goal.clone().or(about.goal);
    let puzzle = puzzle
        .and_then(|mut setup| dispatch!(&mut setup, it => it.settle(&mut about, options)).map(|()| setup));
    let (name, notes, moves) = (about.name.unwrap_or_default(), about.notes, about.moves);
    Found { line: lines.start, name, format, puzzle, notes, moves, ends_in_goal: about.ends_in_goal }
}

/// The board and the goal, each on one line. The goal is empty if there is none.
pub fn canonical(setup: &Setup) -> Result<[String; 2]> {
    dispatch!(setup, puzzle => puzzle.canonical())
}

/// Writes the board, and after it the goal unless that is the default. What would not read back as the same
/// puzzle is refused.
///
/// ```
/// use slidelab_core::internal::text::{ReadOptions, Style, read, write};
/// let setup = read("1 2/3 .", &ReadOptions::default())?.setup;
/// assert_eq!(write(&setup, Style::Csv)?, "1,2\n3,0\n");
/// # Ok::<(), slidelab_core::internal::Error>(())
/// ```
pub fn write(setup: &Setup, style: Style) -> Result<String> {
    let reads_back = |text: &str| {
        let is_same =
            |read: &Setup| read == setup || canonical(read).is_ok_and(|read| Ok(read) == canonical(setup));
        let boards = find(text, &ReadOptions::default()).boards.map(<[_; 1]>::try_from);
        matches!(boards, Ok(Ok([Found { puzzle: Ok(read), .. }])) if is_same(&read))
    };
    dispatch!(setup, puzzle => puzzle.write(style, &reads_back))
}

/// The styles in which a setup can be written.
pub fn styles(setup: &Setup) -> Vec<Style> {
    let contest = write(setup, Style::Contest).ok().map(|_| Style::Contest);
    dispatch!(setup, puzzle => puzzle.styles()).iter().copied().chain(contest).collect()
}
