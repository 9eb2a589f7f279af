//! Reads and writes a puzzle of any kind, through each kind's [`Written`].

pub mod link;
pub mod notation;

use crate::{
    Error, Result, Setup, grouped,
    kinds::{dispatch, each_kind},
    text::{
        Choice, Claim, Format, Found, Notes, Offer, ReadOptions, SHOWN_BYTES, Style, Written, check_bytes,
        choose, envelope, tokens::check_start,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub setup: Setup,
    pub format: Format,
    pub notes: Notes,
}

/// Reads one board, and its goal, in any format. A text of several is refused.
///
/// ```
/// use slidelab_core::text::{ReadOptions, board, read};
/// let reading = read("start = [3, 1, 4, 2]", &ReadOptions::default())?;
/// assert_eq!(reading.notes.assumptions, ["laid 4 cells out as 2 × 2", "read 4 as the empty cell", "goal: rows"]);
/// assert_eq!(board::write(&reading.setup.into_tiles()?.0), "3 1/. 2");
/// # Ok::<(), slidelab_core::Error>(())
/// ```
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading> {
    let Offer { format, boards, .. } = read_all(text, options);
    let boards = match <[_; 1]>::try_from(boards?) {
        Ok([Found { puzzle, notes, .. }]) => return Ok(Reading { setup: puzzle?, format, notes }),
        Err(boards) => boards,
    };
    let fault = boards.iter().find_map(|found| found.puzzle.as_ref().err());
    Err(Error::input(format!(
        "This text holds {} boards, the second from line {}, and only one is wanted here. {}",
        grouped(boards.len()),
        boards[1].line,
        fault.map_or("Pick one, or write “Goal:” before the goal.".into(), Error::to_string)
    )))
}

/// Every board of a text, with the role of each word and the other ways to read it.
pub fn read_all(text: &str, options: &ReadOptions) -> Offer<Setup> {
    let refusal = |error| Offer::new(Format::Loose, Claim::Certain, Err(error));
    if let Err(error) = check_bytes(text.len().max(options.goal.as_ref().map_or(0, String::len)) as u64) {
        return refusal(error);
    }
    if let (None, Err(error)) = (options.format, check_start(text)) {
        return refusal(error);
    }
    let format = match options.format {
        // This format only says what bare dots are, which a link says for itself.
        Some(Format::Dominoes) if envelope::is_in(text) => Some(Format::Link),
        given => given.or_else(|| recognise(text)),
    };
    if options.is_guided() && format.is_some_and(|format| !matches!(format, Format::Loose | Format::Blocks)) {
        return refusal(Error::input(
            "The options rows, cols, empty and gap apply only to the formats loose and blocks.",
        ));
    }
    let wrapped =
        each_kind!(K => K::offers(text, format, options).into_iter().map(|it| it.map(Setup::from)).collect());
    let offers = wrapped.into_iter().flat_map(|offers: Vec<_>| offers);
    let link = (format == Some(Format::Link)).then(|| link::offer(text));
    let mut offer = choose(offers.chain(link).collect(), options);
    offer.boards = offer.boards.and_then(|boards| picked(boards, options.pick));
    for Found { puzzle, notes, .. } in offer.boards.iter_mut().flatten() {
        let Ok(setup) = puzzle else { continue };
        if let Err(error) = dispatch!(setup, puzzle => puzzle.settle(offer.format, options, notes)) {
            *puzzle = Err(error);
        }
    }
    // A lone board's fault is the text's.
    if let Ok([Found { puzzle: Err(error), .. }]) = offer.boards.as_deref() {
        offer.boards = Err(error.clone());
    }
    offer
}

/// The format whose signature a text bears.
pub(crate) fn recognise(text: &str) -> Option<Format> {
    let own = each_kind!(K => K::recognise(text)).into_iter().flatten().next();
    own.or_else(|| envelope::is_in(text).then_some(Format::Link))
}

fn picked(mut boards: Vec<Found<Setup>>, pick: Option<usize>) -> Result<Vec<Found<Setup>>> {
    match pick {
        None => Ok(boards),
        Some(pick) if (1..=boards.len()).contains(&pick) => Ok(vec![boards.swap_remove(pick - 1)]),
        Some(pick) => {
            Err(Error::input(format!("There is no board {pick}: the text holds {}.", boards.len())))
        }
    }
}

/// The choices that do read, each with its first board. A long text's are not tried.
pub fn pictured(text: &str, choices: Vec<Choice>) -> Vec<(Choice, Option<Setup>)> {
    let first = |choice: &Choice| read_all(text, &choice.options).boards.ok()?.swap_remove(0).puzzle.ok();
    let with_picture = |choice| match text.len() {
        ..=SHOWN_BYTES => first(&choice).map(|setup| (choice, Some(setup))),
        _ => Some((choice, None)),
    };
    choices.into_iter().filter_map(with_picture).collect()
}

/// The board and the goal, each on one line. The goal is empty if there is none.
pub fn canonical(setup: &Setup) -> Result<[String; 2]> {
    dispatch!(setup, puzzle => puzzle.canonical())
}

/// Writes the board, and after it the goal unless that is the default. What would not read back as the same
/// puzzle is refused.
///
/// ```
/// use slidelab_core::text::{ReadOptions, Style, read, write};
/// let setup = read("1 2/3 .", &ReadOptions::default())?.setup;
/// assert_eq!(write(&setup, Style::Csv)?, "1,2\n3,0\n");
/// # Ok::<(), slidelab_core::Error>(())
/// ```
pub fn write(setup: &Setup, style: Style) -> Result<String> {
    let reads_back = |text: &str| {
        let is_same =
            |read: Setup| read == *setup || canonical(&read).is_ok_and(|read| Ok(read) == canonical(setup));
        read(text, &ReadOptions::default()).is_ok_and(|reading| is_same(reading.setup))
    };
    dispatch!(setup, puzzle => puzzle.write(style, &reads_back))
}

/// The styles in which a setup can be written.
pub fn styles(setup: &Setup) -> Vec<Style> {
    fn of<K: Written>(_: &K) -> &'static [Style] {
        K::STYLES
    }
    let contest = write(setup, Style::Contest).ok().map(|_| Style::Contest);
    dispatch!(setup, puzzle => of(puzzle)).iter().copied().chain(contest).collect()
}
