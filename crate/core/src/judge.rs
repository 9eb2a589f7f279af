//! The three contest problems, from input to output.

use crate::{
    Error, Result, Work,
    dominoes::tilings,
    explore::tours,
    fact,
    formats::{self, Reading},
    text::{Format, ReadOptions, check_bytes, contest, has_hand_in},
    tiles::reach,
};

/// Tells the contests' inputs apart, and gives the answer that the contest expects. Each format is enforced,
/// but not its size limits.
///
/// ```
/// use slidelab_core::internal::{Work, judge};
/// assert_eq!(judge("2 2\n..\n..\n2 1\n3 0\n", &Work::default())?, "impossible");
/// assert_eq!(judge("3\nO..\n...\n...\n", &Work::default())?, "4");
/// assert_eq!(judge("2\n2\n3\n{\"01\", \"2.\"}\n", &Work::default())?, "24");
/// # Ok::<(), slidelab_core::internal::Error>(())
/// ```
pub fn judge(input: &str, work: &Work) -> Result<String> {
    let options = ReadOptions { format: Some(contest_of(input)?), ..ReadOptions::default() };
    let Reading { format, setup, .. } = formats::read(input, &options)?;
    Ok(match format {
        Format::ThoroughTesting => tours::count_modular(&setup, work)?.to_string(),
        Format::Xenia => tilings::count_modular(&setup.into_dominoes()?, work)?.movable.to_string(),
        _ if reach::is_solvable(&setup.into_problem()?) => "possible".into(),
        _ => "impossible".into(),
    })
}

fn contest_of(input: &str) -> Result<Format> {
    check_bytes(input.len() as u64)?;
    match (formats::recognise(input), contest::sizes(input)) {
        (Some(format @ (Format::ThoroughTesting | Format::Xenia | Format::GluedGrid)), _) => Ok(format),
        (_, Some(2)) => Ok(Format::GluedGrid),
        (_, Some(1)) => Ok(if input.contains(['{', '"']) { Format::ThoroughTesting } else { Format::Xenia }),
        _ if has_hand_in(input) => Err(Error::Input(fact!(HandInsAsBoards))),
        _ => Err(Error::Input(fact!(NoContestInput))),
    }
}
