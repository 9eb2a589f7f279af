//! Whatever is written reads back as itself, and a label stays text.

use crate::{
    random::seeded,
    testing::share,
    text::{self, Style},
};

use super::{canonical, random_setup, read, with_random_edges};

#[test]
fn every_style_reads_back() {
    let mut failures = Vec::new();
    for seed in 0..share(600) {
        let setup = random_setup(&mut seeded(seed));
        for style in [Style::Text, Style::Python, Style::Latex, Style::Csv] {
            let written = text::write(&setup, style)
                .unwrap_or_else(|_| format!("{style:?} refused {}\n", canonical(&setup)));
            let back = read(&written).and_then(|back| text::canonical(&back));
            if back != text::canonical(&setup) {
                failures.push(format!("{written}gave {back:?}"));
            }
            assert_eq!(text::printable(&written), written, "a terminal would act on this");
        }
    }
    failures.sort_by_key(String::len);
    assert!(failures.is_empty(), "{}:\n{}", failures.len(), failures[..failures.len().min(20)].join("\n\n"));
}

#[test]
fn edges_are_written_as_text_and_read_back() {
    let mut failures = Vec::new();
    for seed in 0..share(600) {
        let setup = with_random_edges(random_setup(&mut seeded(seed)), &mut seeded(seed));
        let [board, goal] = text::canonical(&setup).unwrap();
        for written in [text::write(&setup, Style::Text).unwrap_or_default(), format!("{board} -> {goal}")] {
            let back = read(&written).and_then(|back| text::canonical(&back));
            if back != text::canonical(&setup) && !setup.layout().edges.is_plain() {
                failures.push(format!("{board} as {written} gave {back:?}"));
            }
        }
    }
    super::assert_none(&failures);
    assert!(
        text::write(&read("bridges 1-4: 1 2/3 .").unwrap(), Style::Csv)
            .unwrap_err()
            .to_string()
            .contains("bridges")
    );
}

#[test]
fn no_cell_of_a_csv_is_a_formula() {
    for seed in 0..share(300) {
        let written = text::write(&random_setup(&mut seeded(seed)), Style::Csv).unwrap();
        for cell in written.split([',', ';', '\n']) {
            let shown = cell.strip_prefix('"').unwrap_or(cell);
            assert!(!shown.starts_with(['=', '+', '-', '@', '\t', '\r']), "{written}");
        }
    }
}

#[test]
fn each_style_looks_as_its_users_expect() {
    let written = |board, style| text::write(&read(board).unwrap(), style).unwrap();
    assert_eq!(written("10 2/# .", Style::Text), "10  2\n #  .\n");
    assert_eq!(written("1 2/3 .", Style::Python), "board = [\n    [1, 2],\n    [3, 0],\n]\n");
    assert_eq!(
        written("0 a&b/#3 .", Style::Python),
        "board = [\n    [0, \"a&b\"],\n    [\"#3\", None],\n]\n"
    );
    assert_eq!(written("1 2 3 .", Style::Csv), "Board of 1 x 4:\n1,2,3,0\n");
    assert!(
        written("50% \\input{x}/1 .", Style::Latex)
            .contains(r"\textrm{50\%} & \textrm{\textbackslash{}input\{x\}} \\")
    );
}

#[test]
fn a_contest_input_is_written_where_one_fits() {
    for (board, input) in [
        ("#1 3/2 .", "2 2\n#.\n..\n1 3\n2 0\n"),
        ("0 #/1 .", "2\n2\n2\n{\"0X\", \"1.\"}\n"),
        ("O./X./..", "2\nO.\nX.\n..\n"),
    ] {
        let setup = read(board).unwrap();
        assert_eq!(text::write(&setup, Style::Contest).unwrap(), input);
        assert_eq!(read(input).unwrap(), setup);
    }
    for misfit in
        ["1 2/3 . -> 2 1/3 .", "#2 1/3 .", "0 1/2 . -> 1 0/2 .", "1 1/2 .", "a b/c .", "O./..", "O./<>/.."]
    {
        assert!(!text::styles(&read(misfit).unwrap()).contains(&Style::Contest), "{misfit}");
    }
}

#[test]
fn dominoes_read_back() {
    for board in ["<>^/O.v", "O../X..", "X../..."] {
        let setup = crate::Setup::Dominoes(text::dominoes::read(board).unwrap());
        for style in [Style::Text, Style::Python] {
            assert_eq!(
                read(&text::write(&setup, style).unwrap()).as_ref(),
                Ok(&setup),
                "{board} as {style:?}"
            );
        }
    }
}
