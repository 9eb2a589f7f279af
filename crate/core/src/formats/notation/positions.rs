//! A solution given as its successive positions.

use std::collections::{HashSet, VecDeque};

use super::{Fault, Replay};
use crate::{
    Setup,
    grid::Move,
    kinds::dispatch,
    search::Metric,
    text::{
        Written,
        moves::objection,
        source::{filled_lines, place_of},
    },
};

/// The search for one move gives up when its positions have so many cells in all.
const EFFORT: usize = 2_000_000;

pub fn spelt(setup: &Setup) -> String {
    dispatch!(setup, puzzle => puzzle.canonical()).map(|[board, _]| board).unwrap_or_default()
}

/// The fewest steps that lead to a wanted position and are one move in some metric.
pub fn one_move(from: &Setup, is_wanted: &dyn Fn(&Setup) -> bool) -> Option<Vec<Move>> {
    let groupings = [Metric::Lines, Metric::Pieces].map(|metric| from.grouping(metric));
    let (mut queue, mut seen) = (VecDeque::from([(from.clone(), Vec::new())]), HashSet::new());
    while let Some((position, steps)) = queue.pop_front() {
        if is_wanted(&position) {
            return Some(steps);
        }
        for step in position.moves() {
            let (mut next, steps) = (position.clone(), [&steps[..], &[step]].concat());
            let is_one = groupings.iter().any(|grouping| grouping.moves(&steps).count() == 1);
            let may_go_on = seen.len() < 8.max(EFFORT / from.size().cells());
            if is_one && may_go_on && next.slide(step) && seen.insert(next.layout().codes) {
                queue.push_back((next, steps));
            }
        }
    }
    None
}

/// Nothing unless the text is canonical boards, one on each line, of which the first is the start.
pub(super) fn replay(start: &Setup, text: &str) -> Option<Replay> {
    let mut lines = filled_lines(text).map(|(_, line)| line);
    lines.next().filter(|first| first.len() >= start.size().cells() && *first == spelt(start))?;
    let mut made = Replay { moves: Vec::new(), end: start.clone(), fault: None, hint: None, remark: None };
    for line in lines {
        let Some(steps) = one_move(&made.end, &|position| spelt(position) == line) else {
            let (span, number) = (place_of(text, line), start.length(&made.moves, start.metric()) + 1);
            made.fault = Some(Fault::new(number, text, span, objection!(MoveIsJump)));
            break;
        };
        made.end.play(&steps).ok()?;
        made.moves.extend(steps);
    }
    Some(made)
}
