//! Judges and solves the board on the command line: `cargo run --example solve -- "8 6 7/2 5 4/3 . 1"`.

use slidelab_core::{Error, Puzzle, Shortest};

fn main() {
    let text = std::env::args().nth(1).unwrap_or_else(|| "8 6 7/2 5 4/3 . 1".into());
    match text.parse::<Puzzle>().and_then(|puzzle| puzzle.solve(Shortest)) {
        Ok(solution) => println!("{solution} ({} moves)", solution.length()),
        Err(Error::Impossible(reason)) => println!("No moves can solve it. {reason}"),
        Err(Error::Doubt(question, choices)) => {
            eprintln!("{question}");
            choices.iter().for_each(|choice| eprintln!("  {}", choice.label));
        }
        Err(other) => eprintln!("{other}"),
    }
}
