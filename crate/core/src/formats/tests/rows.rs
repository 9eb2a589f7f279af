//! Tables and lists: every row is accounted for, and damage to one changes no other.

use crate::{
    random::{Random, seeded},
    testing::share,
    text::{self, ReadOptions},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{assert_none, canonical};

/// What stands above the rows, and a row: `N` is its name, `I` its number, `B` its board and `G` its goal.
const LAYOUTS: [(&str, &str); 16] = [
    ("", "B"),
    ("Week 3\n\n", "B"),
    ("", "N: B"),
    ("", "I. B"),
    ("", "(I) B"),
    ("name,board\n", "N,\"B\""),
    ("Class 7b;;\n;;\nID;Student name;Start position\n", "I;N;B"),
    ("Student\tBoard\tMoves\n", "N\tB\t12"),
    ("board;goal;name\n", "B;G;N"),
    ("| name | board |\n|---|---|\n", "| N | B |"),
    ("```\nname\tgoal\tboard\n", "N\tG\tB"),
    ("", "N\tB\t12"),
    ("Nombre;Tablero\n", "N;B"),
    ("", "I;B"),
    ("", "{\"name\": \"N\", \"board\": \"B\", \"goal\": \"G\"}"),
    ("", "https://example.org/#b=B&g=G"),
];
const NAMES: [&str; 8] = ["Ann", "Bo Li", "Cyril", "Dörte", "Puzzle 5", "easy", "Gus", "Hana"];

/// Before a row, between its cells, after it, between rows; and the empty cell.
const FORMS: [[&str; 5]; 5] = [
    ["", " ", "", "/", "."],
    ["", " ", "", " ", "0"],
    ["", "", "", "", "0"],
    ["[", ", ", "]", ", ", "0"],
    ["", ",", "", "/", "0"],
];

fn spelt(tiles: &[usize], [before, between, after, row_end, empty]: [&str; 5]) -> String {
    let cell = |&tile: &usize| if tile == 0 { empty.to_owned() } else { tile.to_string() };
    let row = |row: &[usize]| [before, &Vec::from_iter(row.iter().map(cell)).join(between), after].concat();
    [before, &Vec::from_iter(tiles.chunks(3).map(row)).join(row_end), after].concat()
}

fn damaged(random: &mut Random, board: &str) -> String {
    let (mut text, at) = (board.to_owned(), random.random_range(0..board.len()));
    match random.random_range(0..7) {
        0 => drop(text.remove(at)),
        1 => text.truncate(at.max(1)),
        2 => text.insert(at, *b"7x\"[,;".choose(random).unwrap() as char),
        3 => text.replace_range(at..=at, "4"),
        4 => text = ["absent", "n/a", "#REF!", "?", "12"].choose(random).unwrap().to_string(),
        5 => text = text.replace('0', ""),
        _ => text += " oops",
    }
    text
}

/// The line, the name and the board of each row.
fn rows(text: &str) -> Vec<(usize, String, Option<String>)> {
    let boards = text::read_all(text, &ReadOptions::default()).boards.unwrap_or_default();
    boards
        .into_iter()
        .map(|found| (found.line, found.name, found.puzzle.ok().as_ref().map(canonical)))
        .collect()
}

#[test]
fn damage_to_one_row_loses_no_row_and_changes_no_other() {
    let mut failures = Vec::new();
    for seed in 0..share(3000) {
        let random = &mut seeded(seed);
        let (above, layout) = *LAYOUTS.choose(random).unwrap();
        let form = if layout.contains('#') { FORMS[4] } else { *FORMS.choose(random).unwrap() };
        let (mut lines, mut meant) = (Vec::new(), Vec::new());
        for (index, name) in NAMES.iter().enumerate().take(random.random_range(3..=NAMES.len())) {
            let mut tiles = Vec::from_iter(0..9);
            tiles.shuffle(random);
            let (goal, laid) = *[("snail", "1 2 3/8 . 4/7 6 5"), ("blank-first", ". 1 2/3 4 5/6 7 8")]
                .choose(random)
                .unwrap();
            let number = (index + 1).to_string();
            let line = layout.replace('B', "\0").replace('G', goal).replace('I', &number).replace('N', name);
            lines.push((line, spelt(&tiles, form)));
            let name = if layout.contains('N') {
                name.to_string()
            } else if layout.contains('I') {
                number
            } else {
                String::new()
            };
            let goal = if layout.contains('G') { format!(" -> {laid}") } else { String::new() };
            meant.push((above.lines().count() + index + 1, name, Some(spelt(&tiles, FORMS[0]) + &goal)));
        }
        let text = |lines: &[(String, String)]| {
            above.to_owned()
                + &String::from_iter(lines.iter().map(|(line, board)| line.replace('\0', board) + "\n"))
        };
        if rows(&text(&lines)) != meant {
            failures.push(format!("{}gave {:?}", text(&lines), rows(&text(&lines))));
            continue;
        }
        let hit = random.random_range(0..lines.len());
        lines[hit].1 = damaged(random, &lines[hit].1);
        let got = rows(&text(&lines));
        let is_kept = |(at, (got, meant)): (usize, (&(_, _, _), &(_, _, _)))| {
            got.0 == meant.0 && (at == hit || got == meant)
        };
        // With no name and no column, words above or below all the boards are a title or a remark.
        let is_remark = layout == "B"
            && [0, lines.len() - 1].contains(&hit)
            && lines[hit].1.matches(char::is_numeric).count() < 5;
        if !is_remark && (got.len() != meant.len() || !got.iter().zip(&meant).enumerate().all(is_kept)) {
            failures.push(format!("{}gave {got:?}", text(&lines)));
        }
    }
    assert_none(&failures);
}

#[test]
fn a_column_for_each_cell_keeps_its_rows_apart() {
    let table =
        "id,a,b,c,d,e,f,g,h,i,length\n1,1,2,3,4,5,6,7,0,8,1\n2,1,2,3,4,5,6,0,8,7\n3,1,2,3,4,5,6,0,7,8,2\n";
    let board = |text: &str| Some(text.to_owned());
    assert_eq!(
        rows(table),
        [
            (2, "1".into(), board("1 2 3/4 5 6/7 . 8")),
            (3, "2".into(), None),
            (4, "3".into(), board("1 2 3/4 5 6/. 7 8"))
        ]
    );
}

#[test]
fn a_lost_zero_is_named_and_one_choice_puts_it_back_in_every_row() {
    let table = "name,board\nAnn,243168705\nBo,56142783\nCy,12345678\n";
    let findings = text::read_all(table, &ReadOptions::default());
    let refusal = findings.boards.unwrap()[1].puzzle.clone().unwrap_err();
    assert!(refusal.to_string().contains("“56142783” has 8 digits and no 0"), "{refusal}");
    assert_eq!(refusal.choices(), findings.choices);
    let mended = text::read_all(table, &refusal.choices()[0].options).boards.unwrap();
    let boards = Vec::from_iter(mended.iter().map(|found| canonical(found.puzzle.as_ref().unwrap())));
    assert_eq!(boards, ["2 4 3/1 6 8/7 . 5", ". 5 6/1 4 2/7 8 3", ". 1 2/3 4 5/6 7 8"]);
}

#[test]
fn each_board_has_its_own_name() {
    for (text, names) in [
        ("puzzles = {\"easy\": [1,2,3,4,5,6,7,0,8],\n  \"hard\": [8,6,7,2,5,4,3,0,1]}", ["easy", "hard"]),
        ("let easy = [[1,2],[0,3]];\nlet hard = [[0,3],[2,1]];", ["easy", "hard"]),
        ("start(easy, [1,2,3,4,5,6,7,0,8]).\nstart(hard, [8,6,7,2,5,4,3,0,1]).", ["easy", "hard"]),
        ("(a)\n1 2\n_ 3\n(b)\n_ 3\n2 1", ["a", "b"]),
        ("Ann (late):\n1 2\n0 3\n\nBo:\n0 3\n2 1", ["Ann (late)", "Bo"]),
        ("2\n123456708\n867254301\n123456780", ["", ""]),
        ("Boards\n123456708\n867254301\n123456780", ["", ""]),
    ] {
        assert_eq!(Vec::from_iter(rows(text).into_iter().take(2).map(|row| row.1)), names, "{text}");
    }
}
