//! What a verdict says about every reachable position, held against all of them.

use super::*;
use crate::tiles::reach::RoomKind;

/// Runs a property on small problems, each with the positions that it reaches. The property says whether
/// there was anything to check, which must happen often.
fn for_problems(has_twins: bool, mut property: impl FnMut(&Problem, &HashSet<Board>) -> bool) {
    let mut checked = 0;
    for_seeds(700, |random| {
        let start = if has_twins { small_board(random) } else { told_apart(&small_board(random)) };
        if total(&start).log10() < 3.3 {
            let reached = search(&start).into_keys().collect();
            for _ in 0..6 {
                checked += usize::from(property(&problem(&start, &nearby_goal(&start, random)), &reached));
            }
        }
    });
    assert!(checked >= 10, "only {checked} cases");
}

fn place_of(board: &Board, content: Cell) -> usize {
    board.cells().position(|other| other == content).unwrap()
}

/// The positions whose empty cells are the goal's.
fn at_home<'a>(problem: &'a Problem, reached: &'a HashSet<Board>) -> impl Iterator<Item = &'a Board> {
    reached.iter().filter(|position| position.empty_cells().eq(problem.goal().empty_cells()))
}

#[test]
fn the_culprits_are_the_tiles_that_never_get_to_their_goals() {
    for_problems(false, |problem, reached| {
        let (start, verdict) = (problem.start(), verdict(problem));
        if verdict.reason.kind != ReasonKind::Confined || at_home(problem, reached).next().is_none() {
            return false;
        }
        let is_stray = |&cell: &usize| {
            let target = place_of(problem.goal(), start.cell(cell));
            start.cell(cell) != Cell::Empty
                && at_home(problem, reached).all(|position| position.cell(target) != start.cell(cell))
        };
        let strays: Vec<u32> = (0..start.size().cells()).filter(is_stray).map(|cell| cell as u32).collect();
        assert_eq!(verdict.culprits, strays);
        assert!(strays.contains(&why(problem, true)[0].cells[0]));
        true
    });
}

#[test]
fn an_odd_room_is_odd_however_the_empty_cell_comes_home() {
    for_problems(false, |problem, reached| {
        let (start, verdict) = (problem.start(), verdict(problem));
        let is_decided =
            |room: &&RoomRow| room.kind == RoomKind::Even && verdict.reason.kind != ReasonKind::Confined;
        let Some(room) = verdict.rooms.iter().find(is_decided) else { return false };
        assert!(room.swaps.is_none_or(|swaps| swaps.is_multiple_of(2) == room.in_order));
        let cells = (0..start.size().cells()).filter(|&cell| verdict.owners[cell] == room.number as i32);
        let tiles: Vec<Cell> = cells.map(|cell| start.cell(cell)).collect();
        for position in at_home(problem, reached) {
            let is_before = |board: &Board, a, b| place_of(board, a) < place_of(board, b);
            let pairs = tiles.iter().flat_map(|&a| tiles.iter().map(move |&b| (a, b)));
            let inverted =
                pairs.filter(|&(a, b)| is_before(position, a, b) && is_before(problem.goal(), b, a));
            assert_eq!(inverted.count().is_multiple_of(2), room.in_order);
        }
        true
    });
}

#[test]
fn a_ring_keeps_the_order_that_is_shown_and_the_goal_has_another() {
    for_problems(false, |problem, reached| {
        if why(problem, true)[0].text.id() != crate::Id::WHY_RING
            || verdict(problem).reason.kind != ReasonKind::Order
        {
            return false;
        }
        let Step { cells, area, .. } = &why(problem, true)[0];
        let shown: Vec<Cell> = cells.iter().map(|&cell| problem.start().cell(cell as usize)).collect();
        let has_order = |position: &Board| {
            let round =
                area.iter().map(|&cell| position.cell(cell as usize)).filter(|tile| shown.contains(tile));
            round.cycle().skip_while(|&tile| tile != shown[0]).take(shown.len()).eq(shown.iter().copied())
        };
        assert!(reached.iter().all(has_order) && !has_order(problem.goal()));
        true
    });
}

#[test]
fn the_twins_of_a_note_could_not_trade_places_if_told_apart() {
    for_problems(true, |problem, reached| {
        let notes = verdict(problem).notes;
        let Some(note) = notes.iter().find(|note| note.kind == NoteKind::Twins) else { return false };
        let (a, b, apart) = (note.cells[0] as usize, note.cells[1] as usize, told_apart(problem.start()));
        assert!(
            reached.contains(problem.goal()) && a != b && problem.start().cell(a) == problem.start().cell(b)
        );
        let mut traded = apart.clone();
        traded.swap(a, b);
        assert!(total(&apart).log10() > 4.0 || !search(&apart).contains_key(&traded));
        true
    });
}

#[test]
fn without_the_empty_cells_of_a_note_the_goal_is_out_of_reach() {
    for_problems(true, |problem, reached| {
        let notes = verdict(problem).notes;
        let Some(note) = notes.iter().find(|note| note.kind == NoteKind::SecondEmpty) else { return false };
        let [start, goal] = [problem.start(), problem.goal()].map(|board| {
            let mut cells = board.tiles().to_vec();
            note.cells.iter().for_each(|&cell| cells[cell as usize] = Some(Label::new(100 + cell)));
            board.rearranged(cells)
        });
        assert!(reached.contains(problem.goal()));
        assert!(total(&start).log10() > 4.0 || !search(&start).contains_key(&goal));
        true
    });
}

#[test]
fn an_impossible_board_names_just_the_goals_that_it_can_reach() {
    for_problems(true, |problem, reached| {
        let named: Vec<_> = verdict(problem).notes.iter().filter_map(|note| note.goal).collect();
        let is_instead = |name: &GoalName| {
            !reached.contains(problem.goal()) && reached.contains(&name.lay_over(problem.start()))
        };
        assert_eq!(named, GoalName::ALL.into_iter().filter(is_instead).collect::<Vec<_>>());
        !named.is_empty()
    });
}

#[test]
fn only_tiles_that_have_traded_places_are_called_swapped() {
    let swapped = |text| verdict(&to_rows(text)).swapped;
    assert_eq!(swapped("1 2 3 4/5 6 7 8/9 10 11 12/13 . 15 14"), [[14, 15]]);
    assert_eq!(swapped("2 1 ."), [[0, 1]]);
    assert!(swapped("2 3 4/1 5 6/7 8 .").is_empty());
}
