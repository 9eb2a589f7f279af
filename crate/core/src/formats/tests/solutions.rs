//! Solutions as programs print them and people hand them in.

use crate::{
    Result,
    review::submissions,
    text::{Letters, ReadOptions, notation},
};

/// For each submission its name, and how its moves end.
fn outcomes(text: &str) -> Result<Vec<String>> {
    let each = submissions(text, &ReadOptions::default())?.into_iter().map(|it| {
        let made = notation::read(&it.reading?.setup, &it.moves, it.letters.unwrap_or(Letters::Tile))?;
        let ending = match made.fault {
            Some(fault) => fault.message.to_string(),
            None if made.end.is_at_goal() => format!("solved in {} steps", made.moves.len()),
            None => "unsolved".into(),
        };
        Ok(format!("{}|{ending}", it.name))
    });
    each.collect()
}

fn ending(text: &str) -> String {
    match outcomes(text).as_deref() {
        Ok([one]) => one.rsplit('|').next().unwrap().into(),
        other => panic!("{text}\ngave {other:?}"),
    }
}

const JAM: &str = "..B...\n..B...\nAAB...\n......\n......\n......";

/// Successive positions, and the same as moves.
const SOLVED: [(&[&str], &str, usize); 3] = [
    (
        &["1 2 3\n0 5 6\n4 7 8", "1 2 3\n4 5 6\n0 7 8", "1 2 3\n4 5 6\n7 0 8", "1 2 3\n4 5 6\n7 8 0"],
        "up left left",
        3,
    ),
    (
        &["[1, 2, 3, 4, 5, 6, 0, 7, 8]", "[1, 2, 3, 4, 5, 6, 7, 0, 8]", "[1, 2, 3, 4, 5, 6, 7, 8, 0]"],
        "7 8",
        2,
    ),
    (
        &[
            JAM,
            "......\n......\nAA....\n..B...\n..B...\n..B...",
            "......\n......\n....AA\n..B...\n..B...\n..B...",
        ],
        "B+3 A+4",
        7,
    ),
];

#[test]
fn successive_positions_are_a_solution() {
    for (positions, _, steps) in SOLVED {
        for heading in ["\n", "Step #\n", "\nMove #:\n", "-----\n"] {
            let each =
                |(at, board): (usize, &&str)| format!("{}{board}\n", heading.replace('#', &at.to_string()));
            let text = String::from_iter(positions.iter().enumerate().map(each));
            assert_eq!(ending(&text), format!("solved in {steps} steps"), "{text}");
        }
    }
}

#[test]
fn a_jump_between_positions_is_a_fault() {
    let text = "123056478\n123456078\n123456708\n123506478\n123056478\n123456078\n123456708\n123456780";
    assert!(ending(text).starts_with("Move 3"), "{}", ending(text));
}

#[test]
fn moves_are_found_among_headings_and_statistics() {
    for (positions, moves, steps) in SOLVED {
        for layout in [
            "#\n@",
            "Start:\n#\n\nSolution:\n@\nNodes expanded: 12\nTime: 3 ms",
            "#\nSolved in 0.2 s\nMoves: @",
        ] {
            let text = layout.replace('#', positions[0]).replace('@', moves);
            assert_eq!(ending(&text), format!("solved in {steps} steps"), "{text}");
        }
    }
}

#[test]
fn every_form_of_a_jam_takes_moves() {
    for text in [
        "car,orientation,col,row,length\nB,V,3,1,3\nX,H,1,3,2\n\ncar,move\nB,3\nX,4",
        "Jam-1\n6\n0 2 h 2\n2 0 v 3\n.\nB+3\nA+4",
        "ooBoooooBoooAABooooooooooooooooooooo\nB+3 A+4",
    ] {
        assert_eq!(ending(text), "solved in 7 steps", "{text}");
    }
}

#[test]
fn an_illegal_line_above_a_solution_is_played() {
    assert!(ending(&format!("{JAM}\nA+4\nB+3 A+4")).starts_with("Move 1"));
    assert!(ending("1 2 3\n4 5 6\n0 7 8\nR R\nL L").starts_with("Move 1"));
}

#[test]
fn a_line_that_may_be_moves_is_asked_about() {
    let text = "1 2 3\n4 5 6\n0 7 8\nL L\nthen go up again";
    let doubt = outcomes(text).unwrap_err();
    assert!(doubt.to_string().starts_with("Line 5"), "{doubt}");
    assert_eq!(submissions(text, &doubt.choices()[0].options).unwrap()[0].moves, "L L");
}

#[test]
fn each_submission_keeps_its_name_and_its_slip() {
    let text = "Ann:\n1 2 3/. 5 6/4 7 8\nUL2\n\nBo:\n1 2 3/. 5 6/4 7 8\n4 7\n\nCy:\n1 2 3\n0 5 6\n4 7 8\nUp Lefr Left";
    let got = outcomes(text).unwrap();
    assert_eq!(got[..2], ["Ann|solved in 3 steps", "Bo|unsolved"]);
    assert!(got[2].starts_with("Cy|Move 2, “Lefr”"), "{}", got[2]);
}

#[test]
fn lines_that_each_solve_the_board_are_solutions_of_their_own() {
    assert_eq!(ending("1 2 3/. 5 6/4 7 8\nULL\nUp Left Left"), "solved in 3 steps");
    let both = outcomes("1 2 3/. 5 6/4 7 8\nULL\nULRLL").unwrap();
    assert_eq!(both, ["Solution 1|solved in 3 steps", "Solution 2|solved in 5 steps"]);
}

#[test]
fn a_word_that_only_begins_as_a_direction_is_reported_whole() {
    let start = super::read("1 2 3/. 5 6/4 7 8").unwrap();
    let fault = |text| notation::read(&start, text, Letters::Tile).unwrap().fault.map(|it| it.message);
    assert!(fault("unsolvable").unwrap().to_string().starts_with("Move 1, “unsolvable”"));
    assert_eq!(fault("Up, Left, left"), None);
    assert_eq!(fault("upleftleft"), None);
}

#[test]
fn a_fault_after_the_goal_says_that_it_was_reached() {
    assert!(ending(&format!("{JAM}\nB+3 A+4 A+1")).ends_with("The moves before it reach the goal."));
}
