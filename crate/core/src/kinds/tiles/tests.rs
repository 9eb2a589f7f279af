//! Bridges, fences and graphs: the cases that random floors seldom meet, and the values that are known.

use rand::{RngExt, seq::SliceRandom};

use super::{Board, Goal, Label, TilePuzzle, reach, solve::construct};
use crate::{
    Kind, Setup, Work,
    contract::{Edit, Request},
    grid::{Direction, Edges, Move, Size, edge},
    options::Side,
    random::{Random, seeded},
    search::Metric,
    testing::{board, for_seeds, problem, random_graph, search},
    text::{self, notation},
};

const TRICKY_SIX: &str = "graph 1-2 1-6 1-7 2-3 3-4 4-5 4-7 5-6: 1 2 3 4 5 6 .";

fn setup(text: &str) -> Setup {
    text::read(text, &Default::default()).unwrap().setup
}

/// Places 0 and 1, and then each path with so many new places between two that are there already.
fn paths(paths: &[(usize, usize, usize)]) -> Board {
    let (mut edges, mut count) = (Edges { is_graph: true, ..Edges::default() }, 2);
    for &(first, last, inner) in paths {
        let path = Vec::from_iter([first].into_iter().chain(count..count + inner).chain([last]));
        edges.bridges.extend(path.windows(2).map(|step| edge(step[0], step[1])));
        count += inner;
    }
    Board::numbered(Size::new(1, count).unwrap()).with_edges(edges).unwrap()
}

/// With one empty cell or a few, and with all labels different, one pair of twins, or two labels.
fn construct_variants(numbered: &Board, random: &mut Random) {
    let count = numbered.size().cells();
    for (empties, kinds) in [(1, count), (1, count), (1, count - 2), (1, 2), (2, count), (3, count)] {
        let tile = |index: usize| (index >= empties).then(|| Label::new((index % kinds) as u32));
        let mut tiles = Vec::from_iter((0..count).map(tile));
        tiles.shuffle(random);
        let goal = numbered.rearranged(tiles);
        let mut start = reach::scramble(&goal, random);
        let moves = construct::solve(&problem(&start, &goal), &Work::default()).unwrap().unwrap();
        assert!(moves.iter().all(|&slide| start.slide(slide)) && start == goal);
    }
}

#[test]
fn every_theta_is_counted_and_solved() {
    let random = &mut seeded(0);
    for [a, b, c] in (0..1000).map(|digits| [digits / 100, digits / 10 % 10, digits % 10]) {
        if a <= b && b <= c && b > 0 {
            let theta = paths(&[(0, 1, a), (0, 1, b), (0, 1, c)]);
            construct_variants(&theta, random);
            if a + b + c <= 5 {
                assert_eq!(reach::total(&theta).to_u64(), Some(search(&theta).len() as u64));
            }
        }
    }
}

#[test]
fn a_small_core_is_solved_through_an_ear_of_any_length() {
    for_seeds(150, |random| {
        let [a, b, c] = [[1, 2, 2], [2, 2, 2], [0, 2, 2], [1, 1, 1]][random.random_range(0..4)];
        let (first, last) = (random.random_range(0..2), random.random_range(2..2 + a + b + c));
        let ear = (first, last, random.random_range(1..30));
        construct_variants(&paths(&[(0, 1, a), (0, 1, b), (0, 1, c), ear]), random);
    });
}

#[test]
fn the_tricky_six_agrees_with_search_with_twins_and_free_cells() {
    let six = board(TRICKY_SIX);
    assert_eq!(reach::group(&six).factors[0].to_string(), "PGL(2,5)");
    assert_eq!(reach::total(&six).to_u64(), Some(840));
    for_seeds(60, |random| {
        let kinds = random.random_range(2..=12);
        let start = six
            .rebuilt(six.cells().map(|cell| cell.map_label(|_| Label::new(random.random_range(0..kinds)))));
        let reached = search(&start);
        assert_eq!(reach::total(&start).to_u64(), Some(reached.len() as u64));
        for _ in 0..10 {
            let goal = reach::any_arrangement(&start, random);
            for asked in
                [problem(&start, &goal), problem(&start, &reach::tests::with_free_cells(&goal, random))]
            {
                assert_eq!(reach::is_solvable(&asked), reached.keys().any(|it| asked.is_met_by(it)));
                assert!(reach::is_solvable(&problem(&reach::repair(&asked).board, asked.shown_goal())));
            }
        }
    });
}

#[test]
fn an_odd_cycle_frees_only_its_own_room() {
    let group = |text| Vec::from_iter(reach::group(&board(text)).factors.iter().map(ToString::to_string));
    assert_eq!(group("bridges 1-5: 1 2 3/4 5 6/7 8 ."), ["S8"]);
    assert_eq!(group("bridges 1-6: 1 2 3/4 5 6/7 8 ."), ["A8"]);
    assert_eq!(group("fences 2-5: 1 2 3/4 5 ."), ["C5"]);
    assert_eq!(group("bridges 1-9: 1 2 3 # 4 5 6/7 8 9 . a b c"), ["S5", "A5"]);
}

#[test]
fn the_odd_cycle_is_one_and_its_walk_is_odd_and_comes_home() {
    let mut walks = 0;
    for_seeds(300, |random| {
        let start = random_graph(random, 12);
        let (floor, verdict) = (start.floor(), reach::explain::verdict(&problem(&start, &start)));
        let found = verdict.colours.unwrap();
        let cycle = Vec::from_iter(found.odd_cycle.iter().map(|&cell| cell as usize));
        let differs = |&[a, b]: &[u32; 2]| found.is_dark[a as usize] != found.is_dark[b as usize];
        assert_eq!(cycle.is_empty(), floor.edges().bridges.iter().all(differs));
        assert!(cycle.is_empty() || cycle.len() % 2 == 1);
        assert!((0..cycle.len()).all(|at| floor.adjoin(cycle[at], cycle[(at + 1) % cycle.len()])));
        let mut end = start.clone();
        assert!(
            found.walk.iter().all(|&slide| end.slide(slide)) && end.empty_cells().eq(start.empty_cells())
        );
        walks += found.walk.len() % 2;
        assert!(found.walk.is_empty() || found.walk.len() % 2 == 1);
    });
    assert!(walks > 30);
}

#[test]
fn a_step_over_a_bridge_or_along_a_line_is_a_line_of_its_own() {
    let lengths = |text: &str, moves: &str| {
        let start = setup(text);
        let made = notation::read(&start, moves, notation::Letters::Tile).unwrap();
        assert_eq!(made.fault, None);
        assert_eq!(notation::write(&start, &made.moves, notation::Letters::Tile).unwrap(), moves);
        Metric::ALL.map(|metric| start.length(&made.moves, metric))
    };
    assert_eq!(lengths("bridges 1-4: 1 2 3 .", "R5"), [5, 3, 5]);
    assert_eq!(lengths("graph 1-2 2-3 3-4: 1 2 3 .", "3>4 2>3 1>2"), [3, 3, 3]);
    assert_eq!(lengths("bridges 2-4: 1 . . . .", "(1,2)R 2>4 (1,5)R"), [3, 3, 1]);
    assert_eq!(lengths("bridges 1-3: 1 2 . .", "1>3 (1,4)R2"), [3, 3, 2]);
}

#[test]
fn a_line_goes_on_past_the_end_of_a_bridge() {
    let found = crate::explore::distances_in(&setup("bridges 1-3: 1 . . ."), Metric::Lines, &Work::default());
    assert_eq!(found.unwrap().counts, [1, 3]);
}

#[test]
fn a_wrap_is_crossed_in_a_direction() {
    let torus = setup("1 2 3/4 5 6/7 8 .").edited(Side::Start, &Edit::Wrap(true, true)).unwrap().0;
    assert_eq!(torus.nudge(8, Direction::Left), Some(Move::new(6, 8)));
    assert_eq!(torus.push(0, Direction::Right), []);
    assert_eq!(torus.push(5, Direction::Up), [Move::new(2, 8), Move::new(5, 2)]);
    let swapped = "bridges 1-3 1-7 2-8 3-9 4-6 7-9: 1 2 3/4 5 6/8 7 .";
    assert!(
        setup(swapped)
            .solve(&Request::shortest(Metric::Steps), &Work::default())
            .unwrap()
            .unwrap()
            .is_shortest()
    );
}

#[test]
fn edits_keep_the_edges_that_still_have_their_cells() {
    let edited = |start: &str, edits: &[Edit]| {
        let puzzle = TilePuzzle { board: board(start), goal: Goal::default() };
        text::board::write(
            &edits.iter().fold(puzzle, |it, edit| it.edited(Side::Start, edit).unwrap().0).board,
        )
    };
    let (join, part) = (|a, b| Edit::Adjoin(vec![(a, b)], true), |a, b| Edit::Adjoin(vec![(a, b)], false));
    assert_eq!(edited("1 2/3 .", &[join(3, 0), part(0, 1), join(2, 2)]), "bridges 1-4 fences 1-2: 1 2/3 .");
    assert_eq!(edited("bridges 1-4 fences 1-2: 1 2/3 .", &[part(3, 0), join(0, 1)]), "1 2/3 .");
    assert_eq!(
        edited("bridges 1-4 fences 1-2: 1 2/3 .", &[Edit::Resize(2, 3)]),
        "bridges 1-5 fences 1-2: 1 2 3/4 5 ."
    );
    assert_eq!(edited("1 2 3/4 5 .", &[Edit::Wrap(true, true), Edit::Resize(1, 4)]), "bridges 1-4: 1 2 3 .");
    assert_eq!(edited("1 #/2 .", &[Edit::LeaveGrid]), "graph 1-2 2-3 at 0,0 0,18 18,18: 1 2 .");
    let drawn = [
        Edit::LeaveGrid,
        Edit::Clear,
        Edit::AddPlace(20, 0),
        Edit::AddPlace(10, -15),
        join(0, 2),
        join(1, 2),
    ];
    assert_eq!(edited("1 .", &drawn), "graph 1-3 2-3 at 0,15 20,15 10,0: 1 2 .");
    assert_eq!(
        edited("graph 1-3 2-3 at 0,15 20,15 10,0: 1 2 .", &[Edit::RemovePlace(0)]),
        "graph 1-2 at 10,15 0,0: 1 ."
    );
}

#[test]
fn no_two_places_of_a_laid_out_graph_overlap() {
    for_seeds(100, |random| {
        let graph = random_graph(random, 30);
        let spots = super::spots::spots(graph.floor().edges(), graph.size().cells());
        let is_clear =
            |a: &[u32; 2], b: &[u32; 2]| a[0].abs_diff(b[0]).pow(2) + a[1].abs_diff(b[1]).pow(2) >= 100;
        assert!(spots.iter().enumerate().all(|(at, a)| spots[..at].iter().all(|b| is_clear(a, b))));
    });
}

#[test]
fn well_known_graphs_are_laid_out_as_in_a_textbook() {
    for (lines, crossings, lengths) in [
        ("1-2 2-3 3-4 4-5 5-1 1-6 2-7 3-8 4-9 5-10 6-8 8-10 10-7 7-9 9-6", 5, 3),
        ("1-2 1-3 1-4 2-3 2-4 3-4", 0, 2),
        ("1-2 1-3 1-4 1-5 2-3 2-4 2-5 3-4 3-5 4-5", 5, 2),
        ("1-4 1-5 1-6 2-4 2-5 2-6 3-4 3-5 3-6", 3, 2),
        ("1-2 2-3 3-4 1-4 5-6 6-7 7-8 5-8 1-5 2-6 3-7 4-8", 0, 3),
        ("1-2 1-6 1-7 2-3 3-4 4-5 4-7 5-6", 0, 1),
        ("1-2 1-3 1-4 1-5 1-6 2-3 3-4 4-5 5-6 2-6", 0, 2),
        ("1-2 1-3 2-4 2-5 3-6 3-7", 0, 3),
    ] {
        let options = text::ReadOptions { format: Some(text::Format::Graph), ..Default::default() };
        let layout = text::read(lines, &options).unwrap().setup.layout();
        let spots = super::spots::spots(&layout.edges, layout.size.cells());
        let at = |place: u32| spots[place as usize].map(f64::from);
        let ends = Vec::from_iter(layout.edges.bridges.iter().map(|line| line.map(at)));
        let side = |[a, b]: [[f64; 2]; 2], c: [f64; 2]| {
            (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
        };
        let parts = |line, [c, d]: [[f64; 2]; 2]| side(line, c) * side(line, d) < 0.0;
        let crossed = |&a| ends.iter().filter(|&&b| parts(a, b) && parts(b, a)).count();
        assert_eq!(ends.iter().map(crossed).sum::<usize>(), 2 * crossings, "{lines}: {spots:?}");
        let mut found = Vec::from_iter(ends.iter().map(|[a, b]| (a[0] - b[0]).hypot(a[1] - b[1])));
        found.sort_by(f64::total_cmp);
        found.dedup_by(|a, b| *a - *b < 2.0);
        assert!(found.len() <= lengths, "{lines}: {spots:?}");
    }
}

#[test]
fn a_solved_graph_is_told_its_case_of_wilsons_theorem() {
    let told = |text| {
        let steps = reach::explain::why(&problem(&board(text), &board(text)), true);
        Vec::from_iter(steps.iter().map(|step| step.text.to_string())).join(" ")
    };
    for (text, case) in [
        ("graph 1-2 2-3 3-4 1-4: 1 2 3 .", "only the turns of the ring"),
        ("graph 1-3 1-4 1-5 2-3 2-4 2-5: 1 2 3 4 .", "just the even orders"),
        ("graph 1-2 2-3 3-4 1-4 1-3: 1 2 3 .", "the line marked ="),
        ("bridges 1-5: 1 2 3/4 5 6/7 8 .", "the bridge marked ="),
        (TRICKY_SIX, "120 of the 720"),
    ] {
        let told = told(text);
        assert!(
            told.contains(case) && told.contains("already stands") && !told.contains("0 swaps"),
            "{told}"
        );
    }
    assert!(told("1 2/3 .").starts_with("Every tile already stands"));
}
