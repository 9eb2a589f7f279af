//! Text in and out, as a caller sees it.

mod forms;
mod fuzz;
mod limits;
mod links;
mod rows;
mod solutions;
mod wrapped;
mod writers;

use crate::{
    Result, Setup,
    grid::{Edges, Size, edge},
    random::Random,
    text::{self, ReadOptions},
    tiles::{Board, Cell, Goal, GoalName, Names},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

fn read(text: &str) -> Result<Setup> {
    text::read(text, &ReadOptions::default()).map(|reading| reading.setup)
}

/// The canonical board, and its goal unless that is the default.
fn canonical(setup: &Setup) -> String {
    match setup {
        Setup::Dominoes(_) | Setup::Blocks(_) => text::canonical(setup).unwrap()[0].clone(),
        Setup::Tiles(crate::tiles::TilePuzzle { board, goal }) if *goal == Goal::default() => {
            text::board::write(board)
        }
        Setup::Tiles(crate::tiles::TilePuzzle { board, .. }) => {
            let problem = setup.clone().into_problem().unwrap();
            format!("{} -> {}", text::board::write(board), text::board::write(problem.shown_goal()))
        }
    }
}

fn assert_none(failures: &[String]) {
    assert!(
        failures.is_empty(),
        "{} failures:\n\n{}",
        failures.len(),
        failures[..failures.len().min(8)].join("\n\n")
    );
}

/// The texts of `samples.txt`, each with what it should read as.
fn samples() -> Vec<(&'static str, String)> {
    let mut meant = "";
    let entries = include_str!("samples.txt").split("\n====").skip(1);
    let sample = |entry: &'static str| {
        let (heading, text) = entry.split_once('\n').unwrap();
        meant = if heading.is_empty() { meant } else { heading.trim() };
        (meant, text.replace('⇥', "\t").replace('␠', " "))
    };
    entries.map(sample).collect()
}

/// Labels that some reader, writer or spreadsheet could take for something else.
const AWKWARD: [&str; 48] = [
    "0",
    "07",
    "1.0",
    "-1",
    "x",
    "A",
    "_",
    ".",
    "#",
    "#1",
    "->",
    "a -> b",
    "/",
    "a/./b",
    "a b",
    " a",
    "1 2",
    "a,b",
    "a;=1",
    "=1+1",
    "@a",
    "+1",
    "\"",
    "a\"b",
    "it's",
    "\\",
    "a\\n",
    "\\begin{x}",
    "</td>",
    "[",
    "(1)",
    "a:b",
    "|",
    "a&b",
    "50%",
    "$x^2$",
    "None",
    "goal",
    "snail",
    "né",
    "日本",
    "１",
    "→",
    "a\nb",
    "\t",
    "\u{1b}[2J",
    "\u{202e}a",
    "a . b",
];

/// The same with a bridge, a fence, or as a graph that may be drawn.
fn with_random_edges(setup: Setup, random: &mut Random) -> Setup {
    let (board, goal) = setup.into_tiles().unwrap();
    let (size, is_graph) = (board.size(), random.random());
    let mut edges = Edges { is_graph, ..Edges::default() };
    for _ in 0..random.random_range(0..6) {
        let [a, b] = [(); 2].map(|()| random.random_range(0..size.cells()));
        edges.set(size, (a != b).then(|| edge(a, b)), random.random_ratio(2, 3));
    }
    if is_graph && random.random() {
        edges.spots = (0..size.cells()).map(|_| [(); 2].map(|()| random.random_range(0..99))).collect();
    }
    Setup::tiles(board.with_edges(edges).unwrap(), goal)
}

/// Any plain grid that can be drawn, with any kind of goal.
fn random_setup(random: &mut Random) -> Setup {
    let size = Size::new(random.random_range(1..=4), random.random_range(1..=4)).unwrap();
    let (mut names, awkwardness) = (Names::default(), random.random_range(0..4));
    let mut cell = |index: usize| {
        let number = if random.random_ratio(1, 8) { random.random_range(0..5) } else { index + 1 };
        let awkward = AWKWARD.choose(random).filter(|_| random.random_ratio(awkwardness, 4));
        let label = names.label(&awkward.map_or(number.to_string(), |name| name.to_string()));
        match random.random_range(0..16) {
            0 => Cell::Wall,
            1 => Cell::Glued(label),
            2 | 3 => Cell::Empty,
            _ => Cell::Tile(label),
        }
    };
    let mut cells: Vec<Cell> = (0..size.cells()).map(&mut cell).collect();
    cells.shuffle(random);
    let board = Board::new(size, cells, names.into_list());
    let goal = match random.random_range(0..4) {
        0 => Goal::Drawn(crate::tiles::reach::any_arrangement(&board, random).into_filling()),
        1 => Goal::Named(GoalName::Snail),
        _ => Goal::default(),
    };
    Setup::tiles(board, goal)
}
