//! What is pointed at is shown whole, or said to be a part.

use super::*;

const ROWS: usize = 110;

/// Tiles in order, with a wall down the middle and an empty cell on each side of it.
fn walled() -> Board {
    let (size, cells) = (Size::new(ROWS, 201).unwrap(), ROWS as u32 * 201);
    let content = |cell: u32| match cell % 201 {
        100 => Cell::Wall,
        0 | 200 if cell >= cells - 201 => Cell::Empty,
        _ => Cell::Tile(Label::new(cell + 1)),
    };
    Board::new(size, (0..cells).map(content).collect(), Vec::new())
}

#[test]
fn large_areas_and_all_culprits_are_given() {
    let goal = walled();
    let mirrored = goal.tiles().chunks(201).flat_map(|row| row.iter().rev().copied());
    let problem = problem(&goal.rearranged(mirrored.collect()), &goal);
    assert_eq!(why(&problem, true)[0].area.len(), 100 * ROWS);
    let verdict = verdict(&problem);
    assert_eq!((verdict.culprits.len(), verdict.swapped.len()), (200 * ROWS - 2, 0));
}

#[test]
fn a_note_gives_all_its_empty_cells() {
    let [start, goal] = ["2 1 3/4 5 6", "1 2 3/4 5 6"].map(|tiles| {
        let (tiles, size) = (board(tiles), Size::new(ROWS, 100).unwrap());
        Board::new(size, tiles.size().recut(&Vec::from_iter(tiles.cells()), size, Cell::Empty), Vec::new())
    });
    assert_eq!(verdict(&problem(&start, &goal)).notes[0].cells.len(), 100 * ROWS - 7);
}

#[test]
fn a_step_says_when_it_leaves_arrows_out() {
    let goal = walled();
    let steps = why(&problem(&scramble(&goal, &mut seeded(1)), &goal), true);
    let has = |kind| steps.iter().find(|step| step.arrows.first().is_some_and(|arrow| arrow.kind == kind));
    assert!(
        has(ArrowKind::Swap).unwrap().text.to_string().ends_with("The arrows show only the first 12 swaps.")
    );
    let way = has(ArrowKind::Goal).unwrap();
    assert_eq!(way.arrows.len(), goal.size().distance(way.cells[0] as usize, way.cells[1] as usize));
    assert!(way.arrows.len() > DRAWN_SWAPS && way.text.to_string().ends_with("even number of swaps."));

    let line = Size::new(2, 1_200).unwrap();
    let content = |cell: u32| if cell == 0 { Cell::Empty } else { Cell::Tile(Label::new(cell)) };
    let goal = Board::new(line, (0..2_400).map(content).collect(), Vec::new());
    let mut start = goal.clone();
    (1..1_200).for_each(|cell| start.swap(cell - 1, cell));
    assert!(
        why(&problem(&start, &goal), true)[1]
            .text
            .to_string()
            .ends_with("Only 1,000 of the 1,199 arrows are drawn.")
    );
}
