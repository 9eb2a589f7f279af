//! Each limit on text from both sides.

use crate::{
    Result,
    limits::{BLOCK_BOARDS, CELLS, TEXT_BYTES},
    text::{self, link},
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec;

use super::{links::signed, read};

fn judged(input: &str) -> Result<String> {
    crate::judge(input, &Default::default())
}

fn assert_over<T>(outcome: Result<T>, mentions: &str) {
    let refusal = outcome.err().expect("it is over a limit");
    assert!(refusal.code() == "limit" && refusal.to_string().contains(mentions), "{refusal}");
}

#[test]
#[ignore = "slow"]
fn cells_up_to_the_limit_are_read_in_each_format() {
    for (cell, last) in [("1 ", "."), (".", "O"), ("1,", "0")] {
        let caption = |cells| if cell == "1," { format!("1 by {cells}:") } else { String::new() };
        let row = |cells: usize| caption(cells) + &cell.repeat(cells - 1) + last;
        assert_eq!(read(&row(CELLS)).unwrap().size().cells(), CELLS);
        assert_over(read(&row(CELLS + 1)), "4,000,001");
        assert_over(read(&row(2 * CELLS)), "4,000,000");
    }
}

#[test]
#[ignore = "slow"]
fn boards_of_blocks_are_counted_in_each_layout() {
    let jam = "BBoooCDooEoCDAAEoCDooEooFoooGGFoHHHo";
    let layouts = [
        ("", format!("{jam}\n")),
        ("name,board\n", format!("Ann,{jam}\n")),
        ("", "blocks:\nA A\n. B\n\n".into()),
    ];
    for (heading, board) in layouts {
        let all =
            |count| text::read_all(&(heading.to_owned() + &board.repeat(count)), &Default::default()).boards;
        assert_eq!(all(BLOCK_BOARDS).unwrap().len(), BLOCK_BOARDS);
        assert_over(all(BLOCK_BOARDS + 1), "20,000 boards");
    }
}

#[test]
fn a_contest_is_refused_by_the_size_that_it_claims() {
    assert_eq!(judged("2000 2000\n..").unwrap_err().code(), "input");
    assert_over(judged("2000 2001\n.."), "2,000 × 2,001");
    assert_eq!(judged("1333333\n..").unwrap_err().code(), "input");
    assert_over(judged("1333334\n.."), "1,333,334");
    assert_over(judged("99999999999\n1\n1\n{\"0\"}"), "99999999999");
}

#[test]
#[ignore = "slow"]
fn bytes_up_to_the_limit_are_read() {
    let mut padded = "1 .".to_owned() + &" ".repeat(TEXT_BYTES - 3);
    assert!(text::decode(padded.as_bytes()).is_ok() && read(&padded).is_ok());
    padded.push(' ');
    assert_over(text::decode(padded.as_bytes()), "64 MiB");
    assert_over(read(&padded), "67,108,865");
    assert_over(judged(&padded), "64 MiB");
    assert_over(link::read(&padded), "64 MiB");
}

#[test]
fn a_small_link_cannot_inflate_past_the_limit() {
    let of_zeros = |bytes| {
        let twice = compress_to_vec(&compress_to_vec(&vec![0; bytes], 1), 6);
        signed(&format!("v=1&z=2{}", URL_SAFE_NO_PAD.encode(twice)))
    };
    assert_eq!(link::read(&of_zeros(TEXT_BYTES)).unwrap_err().code(), "input");
    let bomb = of_zeros(TEXT_BYTES + 1);
    assert!(bomb.len() < 5000);
    assert_over(link::read(&bomb), "64 MiB");

    let claims_every_cell = URL_SAFE_NO_PAD.encode([0, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff]);
    assert_over(link::read(&signed(&format!("v=1&z=0{claims_every_cell}"))), "16,777,215");
}

#[test]
fn a_link_has_at_most_a_thousand_parts() {
    assert!(link::read(&format!("#b=1,.{}", "&a".repeat(999))).is_ok());
    assert_over(link::read(&format!("#b=1,.{}", "&a".repeat(1000))), "1,001");
}

#[test]
fn brackets_nest_at_most_a_hundred_deep() {
    let nested = |depth| format!("{}1, 2, 3, 0{}", "[".repeat(depth), "]".repeat(depth));
    assert!(read(&nested(100)).is_ok());
    assert!(read(&nested(101)).unwrap_err().to_string().contains("100 open brackets"));
}
