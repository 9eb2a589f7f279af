//! A board's totals as people read them: a formula, a size, a share.

use super::Numbering;
use crate::{
    grouped,
    math::Magnitude,
    tiles::{
        Challenge,
        reach::{
            Rooms, arrangements,
            total::{Choice, choices, times_mean_moves, total_in},
        },
    },
};

/// Factors of a formula. Only where there are more are equal ones gathered into powers.
const LISTED_FACTORS: usize = 8;

/// Sizes of sets of twins under one fraction bar.
const LISTED_TWINS: usize = 5;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Totals {
    /// The number of reachable positions.
    pub positions: Magnitude,
    /// Its formula; no factors if nothing moves.
    pub factors: Vec<Factor>,
    /// How many factors are left out.
    pub more_factors: usize,
    /// One in so many of all arrangements is reachable. With twins or separate parts it may be a fraction.
    pub one_in: Magnitude,
    /// The moves of a shortest thorough test.
    pub test_length: Magnitude,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Factor {
    /// As in "16", "15!/2", "C(9, 2)" or "(8!/2)¹²".
    pub text: String,
    /// What it counts, as in "places for the empty cell".
    pub meaning: &'static str,
    /// The number of the room whose orders it counts, if it is one room's.
    pub room: Option<u32>,
    /// The group of those orders, as in "A15", unless twins hide some of them.
    pub group: Option<String>,
}

/// The goal changes no number. It only names the rooms, as the verdict does.
pub fn totals(challenge: &Challenge) -> Totals {
    let board = challenge.start();
    let rooms = Rooms::towards(board, challenge.goal());
    let numbering = Numbering::new(&rooms, challenge);
    let named =
        choices(board, &rooms).map(|(choice, room)| (choice, room.and_then(|room| numbering.numbers[room])));
    let (factors, more_factors) = factors(named);
    let total = total_in(board, &rooms);
    Totals {
        positions: Magnitude::from(&total),
        factors,
        more_factors,
        one_in: Magnitude::from(&*arrangements(board).over(&total)),
        test_length: Magnitude::from(&times_mean_moves(total, &rooms)),
    }
}

fn factors(mut choices: impl Iterator<Item = (Choice, Option<u32>)>) -> (Vec<Factor>, usize) {
    let first: Vec<_> = choices.by_ref().take(LISTED_FACTORS + 1).collect();
    let is_long = first.len() > LISTED_FACTORS;
    let (mut powers, mut more) = (Vec::<(Choice, Option<u32>, usize)>::new(), 0);
    for (choice, room) in first.into_iter().chain(choices) {
        if let Some(power) = powers.iter_mut().find(|power| is_long && power.0 == choice) {
            power.2 += 1;
        } else if powers.len() < LISTED_FACTORS {
            powers.insert(powers.partition_point(|power| power.1 <= room), (choice, room, 1));
        } else {
            more += 1;
        }
    }
    let factor = |(choice, room, power): (Choice, Option<u32>, usize)| {
        let (text, meaning) = describe(&choice);
        let group = match choice {
            Choice::Turns(turns) => Some(format!("C{turns}")),
            Choice::EvenOrder(tiles) => Some(format!("A{tiles}")),
            Choice::AnyOrder { tiles, ref twins } => twins.is_empty().then(|| format!("S{tiles}")),
            Choice::Empties { .. } => None,
        };
        Factor { text: raised(text, power), meaning, room: room.filter(|_| power == 1), group }
    };
    (powers.into_iter().map(factor).collect(), more)
}

fn describe(choice: &Choice) -> (String, &'static str) {
    match *choice {
        Choice::Empties { cells, empties: 1 } => (grouped(cells), "places for the empty cell"),
        Choice::Empties { cells, empties } => {
            (format!("C({cells}, {empties})"), "places for the empty cells")
        }
        Choice::Turns(turns) => (grouped(turns), "turns of a ring"),
        Choice::EvenOrder(tiles) => (format!("{}!/2", grouped(tiles)), "even orders of a room's tiles"),
        Choice::AnyOrder { tiles, ref twins } => {
            (format!("{}!{}", grouped(tiles), twins_divisor(twins)), "orders of a room's tiles")
        }
    }
}

/// "", "/2!" or "/((2!)³ × 4!)".
fn twins_divisor(twins: &[u32]) -> String {
    let mut sizes = twins.to_vec();
    sizes.sort_unstable();
    let mut sets = sizes.chunk_by(|a, b| a == b);
    let power = |equal: &[u32]| raised(format!("{}!", grouped(equal[0])), equal.len());
    let mut terms: Vec<String> = sets.by_ref().take(LISTED_TWINS).map(power).collect();
    terms.extend(sets.next().map(|_| "…".into()));
    match terms.len() {
        0 => String::new(),
        1 => format!("/{}", terms[0]),
        _ => format!("/({})", terms.join(" × ")),
    }
}

fn raised(base: String, power: usize) -> String {
    const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    if power == 1 {
        return base;
    }
    let mut text = if base.contains('!') { format!("({base})") } else { base };
    text.extend(power.to_string().bytes().map(|digit| SUPERSCRIPTS[usize::from(digit - b'0')]));
    text
}
