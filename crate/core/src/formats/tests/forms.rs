//! Loose forms: written-out samples, and random boards in random combinations of every kind of variation.

use crate::{
    Result, Setup,
    random::{Random, seeded},
    testing::share,
    text::{self, Format, Notes, ReadOptions, Role},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{assert_none, canonical, read, samples};

fn outcome(text: &str) -> String {
    let shown = |setup: &Result<Setup>| setup.as_ref().map_or_else(|error| format!("! {error}"), canonical);
    match text::read_all(text, &ReadOptions::default()).boards {
        Ok(boards) => boards.iter().map(|found| shown(&found.puzzle)).collect::<Vec<_>>().join(" ; "),
        Err(error) => shown(&Err(error)),
    }
}

#[test]
fn every_sample_reads_as_meant_with_any_line_ends() {
    let mut failures = Vec::new();
    for (meant, text) in samples() {
        let saved =
            [text.clone(), format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")), format!("\n{text}\n\n")];
        let is_one = |(got, meant): (&str, &str)| match meant.strip_prefix("! ") {
            Some(part) => got.starts_with('!') && got.contains(part),
            None => got == meant,
        };
        let is_right = |got: &String| {
            got.matches(" ; ").count() == meant.matches(" ; ").count()
                && got.split(" ; ").zip(meant.split(" ; ")).all(is_one)
        };
        // A blank line above moves the lines that a refusal names.
        let saved = &saved[..if meant.contains('!') { 2 } else { 3 }];
        let wrong = saved.iter().map(|text| (text, outcome(text))).find(|(_, got)| !is_right(got));
        failures.extend(wrong.map(|(text, got)| format!("{text:?}\ngave {got}\nnot  {meant}")));
    }
    assert_none(&failures);
}

/// Before the board, before a row, between cells, after a row, between rows, and after the board.
const FRAMES: [[&str; 6]; 16] = [
    ["", "", " ", "", "\n", ""],
    ["", "", " ", "", "\n\n", ""],
    ["", "", " ", "", " / ", ""],
    ["", "  ", "\u{a0}", " ", "\r", ""],
    ["", "", ",", "", "\n", ""],
    ["", "", "; ", "", "\n", ""],
    ["", "", "\t", "", "\r\n", ""],
    ["", "", ",", "", "/", ""],
    ["[", "[", ", ", "]", ", ", "]"],
    ["np.array([", "[", ",", "]", ",\n    ", "])"],
    ["{\n", "  {", ", ", "}", ",\n", "\n};"],
    ["'(", "(", " ", ")", " ", ")"],
    ["[", "", " ", "", "; ", "]"],
    ["+----+\n", "| ", " | ", " |", "\n+----+\n", "\n+----+"],
    ["\\begin{pmatrix}", "", " & ", "", " \\\\\n", "\\end{pmatrix}"],
    ["<table>", "<tr><td>", "</td><td>", "</td></tr>", "\n", "</table>"],
];
const MARKS: [&str; 12] = ["0", "_", "-", "*", "-1", "x", "X", "?", "□", "None", "highest", ""];
const ABOVE: [&str; 7] =
    ["", "", "Week 2 of 10\n", "# from the notes\n\n", "```\n", "Start:\n", "size = 99\n"];
const BELOW: [&str; 5] = ["", "\n", "\n```", "\n\nThanks in advance", "\nMoves: 12"];
const BETWEEN: [&str; 4] = ["\n\n", "\n->\n", "\nGoal:\n", "\n\nthe target position\n"];

fn dress(numbers: &[usize], cols: usize, frame: [&str; 6], mark: &str, width: usize) -> String {
    let word = |&number: &usize| match (number, mark) {
        (0, "highest") => numbers.len().to_string(),
        (0, _) => format!("{mark:>width$}"),
        _ => format!("{number:>width$}"),
    };
    let row = |row: &[usize]| {
        [frame[1], &row.iter().map(word).collect::<Vec<_>>().join(frame[2]), frame[3]].concat()
    };
    [frame[0], &numbers.chunks(cols).map(row).collect::<Vec<_>>().join(frame[4]), frame[5]].concat()
}

/// A random text, and what it should read as.
pub fn random_form(random: &mut Random) -> (String, String) {
    let (rows, cols) = (random.random_range(2..=5), random.random_range(2..=5));
    let frame = *FRAMES.choose(random).unwrap();
    let is_spaced = frame[2].trim().is_empty() && frame[2] != "\t";
    let shows_blanks = !is_spaced && !frame[2].starts_with(',') || frame == FRAMES[4];
    let mark = *MARKS[..MARKS.len() - usize::from(!shows_blanks)].choose(random).unwrap();
    // With no mark, four cells are too few to be a board among other text.
    let mark = if rows * cols == 4 && mark == "highest" { "0" } else { mark };
    let width = random.random_range(0..=3);
    let mut board = || {
        let mut numbers: Vec<usize> = (0..rows * cols).collect();
        numbers.shuffle(random);
        (dress(&numbers, cols, frame, mark, width), dress(&numbers, cols, ["", "", " ", "", "/", ""], ".", 0))
    };
    let ((mut text, mut meant), goal) = (board(), board());
    if random.random_ratio(1, 3) {
        text = [&text, *BETWEEN.choose(random).unwrap(), &goal.0].concat();
        meant = format!("{meant} -> {}", goal.1);
    }
    ([*ABOVE.choose(random).unwrap(), &text, *BELOW.choose(random).unwrap()].concat(), meant)
}

#[test]
fn variations_combine_freely() {
    let forms = (0..share(2000)).map(|seed| random_form(&mut seeded(seed)));
    let wrong =
        forms.map(|(text, meant)| (outcome(&text), text, meant)).filter(|(got, _, meant)| got != meant);
    assert_none(
        &wrong.map(|(got, text, meant)| format!("{text:?}\ngave {got}\nnot  {meant}")).collect::<Vec<_>>(),
    );
}

/// Lines that stand around boards in questions, programs and logs. Some leave it open which board is meant.
const CLUTTER: [&str; 24] = [
    "Exercise 2.3 (10 points)",
    "I tried 3 heuristics, and none ends in 10 minutes.",
    "dx = [-1, 0, 1, 0]",
    "moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
    "// old: 1 2 3 4 5 6 7 0 8",
    "# size 3",
    "for i in range(9):",
    "2024-03-01 12:30:45 INFO started",
    "U L D R R U",
    "Moves: 4 7 8",
    "12",
    "3 3",
    "1 2 3",
    "0 1",
    "7 9 11 13",
    "Student 202312345",
    "a b c",
    "-----",
    "",
    "print(board[0][1])",
    "h = 6, g = 0, f = 6",
    "Thanks :)",
    "x y",
    "The blank is at (1, 1).",
];

#[test]
fn clutter_gives_the_same_board_or_a_refusal_and_never_another() {
    let (mut failures, mut opened) = (Vec::new(), 0);
    for seed in 0..share(4000) {
        let random = &mut seeded(seed);
        let (form, meant) = random_form(random);
        // A bare row that touches a board is as likely to be one of its own, so a blank line parts it.
        let mut line = || match *CLUTTER.choose(random).unwrap() {
            bare if !bare.contains([':', '=', '(']) && bare.split(' ').all(|word| word.len() < 3) => {
                format!("\nSee:\n\n{bare}\n\nSee:\n")
            }
            words => words.to_owned(),
        };
        let text = [line(), line(), form, line(), line()].join("\n");
        match read(&text).map(|setup| canonical(&setup)) {
            Ok(got) if got != meant => failures.push(format!("{text:?}\ngave {got}\nnot  {meant}")),
            outcome => opened += usize::from(outcome.is_ok()),
        }
    }
    assert_none(&failures);
    assert!(opened as u64 > share(3000), "only {opened} opened");
}

#[test]
fn every_word_has_a_role() {
    let text = "Week one\nStart:\n2\n1 2\n0 3\nGoal: 1 2/3 0";
    let spans = text::read_all(text, &ReadOptions::default()).spans;
    let with = |role| {
        Vec::from_iter(spans.iter().filter(|span| span.1 == role).map(|span| &text[span.0.clone()])).join(" ")
    };
    let roles = [Role::PassedOver, Role::Caption, Role::Size, Role::Cell, Role::Goal];
    assert_eq!(roles.map(with), ["Week one", "Start: Goal", "2", "1 2 0 3", "1 2/3 0"]);
}

fn notes(text: &str) -> Notes {
    text::read(text, &ReadOptions::default()).unwrap().notes
}

fn choose(text: &str, label: &str) -> String {
    let options = ReadOptions::default();
    let offered = text::pictured(text, &options, &text::read_all(text, &options));
    let (chosen, _) = offered
        .iter()
        .find(|(other, _)| other.label.to_string() == label)
        .unwrap_or_else(|| panic!("{text}: {offered:?}"));
    canonical(&text::read(text, &chosen.options).unwrap().setup)
}

#[test]
fn asking_for_the_format_that_was_found_changes_nothing() {
    let mut failures = Vec::new();
    for text in samples().into_iter().map(|(_, text)| text).chain(["1 2 3\n4 5 6\n7 8 .".into()]) {
        let Ok(found) = text::read(&text, &ReadOptions::default()) else { continue };
        let asked = text::read(&text, &ReadOptions { format: Some(found.format), ..ReadOptions::default() });
        let asked = asked.map(|it| canonical(&it.setup));
        failures.extend((asked != Ok(canonical(&found.setup))).then(|| format!("{text:?}\ngave {asked:?}")));
    }
    assert_none(&failures);
}

#[test]
fn the_likeliest_goal_is_offered_first() {
    for (goal, name) in [("range(4)", "blank-first"), ("[*range(1, 4), 0]", "rows"), ("spiral(2)", "snail")] {
        let doubt = read(&format!("b = [1, 2, 0, 3]\ngoal = {goal}")).unwrap_err();
        assert_eq!(doubt.choices()[0].options.goal.as_deref(), Some(name), "{goal}");
    }
}

#[test]
fn assumptions_are_stated() {
    let assumed =
        |text| notes(text).assumptions.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ");
    assert_eq!(assumed("1 2/3 ."), "");
    assert_eq!(assumed("1 2/4 3"), "read 4 as the empty cell; goal: rows");
    assert_eq!(
        assumed("Week one\n2\n1 2\n_ 3"),
        "passed over line 1; read line 2 as the size; read “_” as the empty cell; goal: rows"
    );
    assert_eq!(assumed("1,2/3,0\n\n3,1/0,2"), "read the second board as the goal; read 0 as the empty cell");
}

#[test]
fn slips_are_pointed_out() {
    let warned = |text| notes(text).warnings.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    assert!(warned("1 2 3/4 5 6/7 7 .").contains("7 appears twice and 8 is missing"));
    assert!(warned("Three word title\n1,2,3\n4,5,6\n7,18,0").contains("8 is missing"));
    assert!(warned("1 2 3/4 5 6/7 8 10").contains("no empty cell"));
    assert!(warned("1,2,3\n4,5,_\n6,7,0").contains("Both 0 and “_”"));
    assert!(warned("1 2 3 4 . 5 6 7 8").contains("one row"));
    for sound in ["1 2 3/4 # 6/7 8 .", "1 1 2/2 3 3/4 4 .", "0 1/2 .", "a b/c ."] {
        assert_eq!(warned(sound), "", "{sound}");
    }
}

#[test]
fn other_readings_are_offered() {
    assert_eq!(choose("(1,0,6,3,7,5,4,2)", "2 × 4"), "1 . 6 3/7 5 4 2");
    assert_eq!(choose("1,2,\n3,4,0", "0 is a tile"), "1 2 ./3 4 0");
    assert_eq!(choose("1 2 3 .", "2 × 2"), "1 2/3 .");
    assert_eq!(choose("4\n1 2 3\n4 5 0", "2 × 3"), "1 2 3/4 5 .");
    assert_eq!(choose("1 2/3 0", "3 is empty"), "1 2/. 0");
    assert_eq!(choose("1 2/# 3", "“#” is empty"), "1 2/. 3");
    assert_eq!(choose("1 2/3 4", "Exactly as written"), "1 2/3 4");
    assert_eq!(choose("cat dog fox\n1 2 3\n4 5 .", "As single tiles"), "1 2 3/4 5 .");
    assert_eq!(choose("cat dog fox\n1 2 3\n4 5 .", "Exactly as written"), "cat dog fox/1 2 3/4 5 .");
    assert_eq!(choose("1 2\n3 4 5\n6 7 8", "Gap in column 2"), "1 . 2/3 4 5/6 7 8");
    assert_eq!(choose("easy: 1,2/3,0\nhard: 3,1/0,2", "A start and its goal"), "1 2/3 . -> 3 1/. 2");
    assert_eq!(
        choose("b = [1, 2, 0, 3]\ngoal = list(range(4))", "Goal: “blank-first”"),
        "1 2/. 3 -> . 1/2 3"
    );
}

#[test]
fn the_first_format_that_fits_is_reported() {
    let format = |text| text::read(text, &ReadOptions::default()).unwrap().format;
    assert_eq!(format("2\n2\n1\n{\"0.\", \"x.\"}"), Format::ThoroughTesting);
    assert_eq!(format("1\r\no\r\n.\r\n.\r\n"), Format::Xenia);
    assert_eq!(format("1 2\n#.\n1 0"), Format::GluedGrid);
    assert_eq!(format("O../..."), Format::Dominoes);
    assert_eq!(format("https://example.org/#b=1,2/3,."), Format::Link);
    assert_eq!(format("O X/X ."), Format::Board);
    assert_eq!(format("1,2/3,0"), Format::Loose);
}

#[test]
fn a_goal_may_be_written_in_any_form() {
    for goal in ["3 1 2/. 4 5", "[3, 1, 2, 0, 4, 5]", "312045", "3,1,2\n6,4,5"] {
        let options = ReadOptions { goal: Some(goal.into()), ..ReadOptions::default() };
        assert_eq!(
            canonical(&text::read("1 2 3/4 5 .", &options).unwrap().setup),
            "1 2 3/4 5 . -> 3 1 2/. 4 5"
        );
    }
}

#[test]
fn a_map_of_places_is_not_taken_for_rows() {
    for text in [
        "{(0,0):1,(0,1):2,(1,0):3,(1,1):0}",
        "{1: (0,0),\n2: (0,1),\n3: (1,0),\n0: (1,1)}",
        "{0: 1, 1: 2, 2: 3, 3: 0}",
    ] {
        assert!(read(text).is_err(), "{text}: {}", outcome(text));
    }
}

#[test]
fn two_columns_with_twins_and_an_empty_cell_are_a_board() {
    for rows in [
        "2 1\n0 1\n3 1",
        "1 3\n3 0\n2 1",
        "0 1\n1 2\n2 3",
        "1 2\n2 3\n3 4\n4 0",
        "2 4\n3 -1\n1 3\n2 1",
        "1 -1",
    ] {
        let setup = text::read(rows, &ReadOptions::default()).unwrap().setup;
        assert_eq!(canonical(&setup), rows.replace('\n', "/").replace("-1", "0").replace('0', "."));
    }
}

#[test]
fn a_bare_list_of_lines_gets_numbered_tiles() {
    let options = ReadOptions { format: Some(text::Format::Graph), ..ReadOptions::default() };
    let read =
        |list: &str| text::read(list, &options).map_or_else(|it| it.to_string(), |it| canonical(&it.setup));
    for list in [
        "1-2 2-3 3-1 3-4",
        "1-2-3-1\r\n\r\n3-4\r\n",
        "My graph\n1 2\n2 3\n1 3\n3 4",
        "Lecture notes\n\nExported by,me\nsource,target\n1,2\n2,3\n1,3\n3,4",
        "From,To\na,b\nb,c\na,c\nc,d",
        "4 4\n1 2\n2 3\n1 3\n3 4",
        "from;to\n0;1\n1;2\n0;2\n2;3",
        "edges = [(0, 1), (1, 2), (2, 0), (2, 3)]",
        "graph G {\n a -- b -- c -- a;\n c -- d;\n}",
    ] {
        assert_eq!(read(list), "graph 1-2 1-3 2-3 3-4: 1 2 3 .", "{list}");
    }
    assert!(read("a-b b-a").contains("b-a is given twice"));
    for damaged in ["NaN,2", "#DIV/0!,2", "１,２"] {
        assert!(read(&format!("source,target\n{damaged}\n2,3")).contains("Line 2"), "{damaged}");
    }
    assert!(read("1 2\n2 3 5").contains("Line 2"));
    let path = Vec::from_iter((1..=20_000).map(|place| format!("{place}-{}", place + 1))).join(" ");
    assert!(read(&path).contains("limit of 20,000 places"));
}

#[test]
fn a_dashed_list_with_a_fault_is_refused_for_that_and_never_offered_as_tiles() {
    let long = Vec::from_iter((1..=20_000).map(|place| format!("{place}-{}", place + 1))).join(" ");
    for (list, fault) in [
        ("1-2 2-3 3-1 3-3", "3-3"),
        ("0-1, 1-2, 2-0, 0-0.", "0-0"),
        ("My graph\na-b\nb-c\nc-c\n", "c-c"),
        ("1-2 2-3 3-1 2-1", "2-1 is given twice"),
        ("1-2-3 3-4 4-1 2-1", "2-1 is given twice"),
        ("1-2 2-3 3-1 4", "Line 1"),
        ("a-b b-c c\nc-d d-a", "Line 1"),
        ("1-2\n2-3\n3 4\n4-1\n1-3", "Line 3"),
        (&long, "limit of 20,000 places"),
    ] {
        let error = read(list).expect_err(fault);
        assert!(error.to_string().contains(fault) && error.choices().is_empty(), "{fault}: {error:?}");
    }
    let asked = read("1-2-3 3-4 4-1").unwrap_err();
    assert_eq!(asked.choices()[0].options.format, Some(Format::Graph));
    let twins = read("a-1 a-1/b-2 .").unwrap_err();
    assert_eq!(twins.choices()[0].options.format, Some(Format::Loose));
}
