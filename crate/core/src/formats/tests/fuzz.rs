//! Seeded mutations of valid inputs, through every parser. Nothing may panic, and whatever is read must hold
//! together. For a longer run:
//!
//! ```sh
//! SLIDELAB_FUZZ=1000000 cargo test -p slidelab-core --lib fuzz
//! ```

use std::panic::catch_unwind;

use crate::{
    Setup,
    random::{Random, seeded},
    testing::share,
    text::{
        self, Format, ReadOptions, Style,
        link::{self, Link},
        notation::{self, Letters},
    },
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use rand::{RngExt, seq::IndexedRandom};

use super::{AWKWARD, forms::random_form, links::signed, random_setup, read, samples};

const OTHERS: [&str; 15] = [
    "name,board,goal,moves\nAda,\"1 2/. 3\",rows,L\nBo,123456708,snail,U L\n",
    "{\"board\":\"1 2/. 3\",\"kind\":\"tiles\"}\n{\"board\":[[1,2],[3,0]],\"error\":{\"message\":\"x\"}}",
    "BBoooCDooEoCDAAEoCDooEooFoooGGFoHHHo\n1. B+1\nMove D up by 1\nTime: 2 s",
    "Easy\n..FF..\n...CCA\n.rr.GA\n..E.GA\n..EB..\n...BDD\n\nblocks: A A ./B . . -> ? A A/? ? ?",
    "car,orientation,col,row,length\nX,H,1,3,2\nB,V,3,1,3\n\nJam\n6\n0 2 h 2\n.",
    "Step 0:\n1 2\n0 3\nMove 3 left\n1 2\n3 0\n3 4\n{\"....\", \".XX.\"}",
    "2 3\n.#.\n...\n1 2 3\n4 0 5\n",
    "3\nO..\n.X.\nX..\n",
    "2\n3\n2\n{\"0.X\", \"..1\"}\n",
    "<>^/O.v/X<>",
    "#b=1,2,3/4,%235,0&g=snail&quiz=1",
    "https://example.org/#d=%3C%3E/O.",
    "R2ULD (1,3)RU left, ←",
    "1 \"a\\u00e9 b\"/#\"x y\" . -> blank-first",
    "\u{1b}[31m1\u{1b}[0m 2\n3 0",
];
const SPLICES: [&str; 30] = [
    " ",
    "\n",
    "\n\n",
    "\r",
    "\t",
    ",",
    ";",
    "\"\"",
    "'",
    "]",
    "{",
    ")",
    "=",
    "%",
    "%ff",
    "\\\\",
    "\\end",
    "<tr>",
    "&#",
    "//",
    "/*",
    "--",
    "0x",
    "1e9",
    "4294967295",
    "99999999999999999999",
    "0",
    "3x3",
    "start",
    "\0",
];
const FORMATS: [Format; 9] = {
    use Format::*;
    [ThoroughTesting, Xenia, GluedGrid, Dominoes, Board, Loose, Link, Blocks, Cars]
};

fn mutate(random: &mut Random, bytes: &mut Vec<u8>, donor: &[u8]) {
    for _ in 0..random.random_range(1..=4) {
        let mut stretch = |length: usize| {
            let start = random.random_range(0..=length);
            start..length.min(start + [0, 1, 1, 2, 5, 30][random.random_range(0..6)])
        };
        let (place, own, given) = (stretch(bytes.len()), stretch(bytes.len()), stretch(donor.len()));
        let replacement = match random.random_range(0..8) {
            0 => Vec::new(),
            1 => vec![random.random()],
            2 => bytes[own].repeat(random.random_range(1..4)),
            3 => donor[given].to_vec(),
            4 => AWKWARD.choose(random).unwrap().as_bytes().to_vec(),
            5 if random.random_ratio(1, 3) => return bytes.truncate(place.start),
            _ => SPLICES.choose(random).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(place, replacement);
    }
}

fn valid_input(random: &mut Random, samples: &[(&str, String)]) -> String {
    match random.random_range(0..8) {
        0 => random_form(random).0,
        1 => text::write(&random_setup(random), *Style::ALL[..4].choose(random).unwrap()).unwrap_or_default(),
        2 | 3 => OTHERS.choose(random).unwrap().to_string(),
        _ => samples.choose(random).unwrap().1.clone(),
    }
}

/// A link whose packed bytes are damaged but whose checksum is right, so that the damage reaches the decoder.
fn forged_link(random: &mut Random) -> String {
    let written = link::write(&Link { setup: Some(random_setup(random)), extras: Vec::new() }).unwrap();
    let Some(packed) = written.split('&').find_map(|field| field.strip_prefix("z=")) else { return written };
    let mut bytes = URL_SAFE_NO_PAD.decode(&packed[1..]).unwrap();
    mutate(random, &mut bytes, &[0, 0, 1, 0xff, 0xff, 64, 65]);
    signed(&format!("v=1&z={}{}", &packed[..1], URL_SAFE_NO_PAD.encode(bytes)))
}

fn input(random: &mut Random, samples: &[(&str, String)]) -> (String, ReadOptions) {
    if random.random_ratio(1, 8) {
        return (forged_link(random), ReadOptions::default());
    }
    let (mut bytes, donor) = (valid_input(random, samples).into_bytes(), valid_input(random, samples));
    mutate(random, &mut bytes, donor.as_bytes());
    let decoded = text::decode(&bytes).ok().and_then(|text| text.or_else(|| text::decode_legacy(&bytes)));
    let text = decoded.unwrap_or_else(|| String::from_utf8_lossy(&bytes).into_owned());
    let mut options = ReadOptions::default();
    match random.random_range(0..16) {
        0 | 1 => options.format = FORMATS.choose(random).copied(),
        2 => options.rows = [0, 1, 3, usize::MAX].choose(random).copied(),
        3 => options.cols = [0, 2, 3, usize::MAX].choose(random).copied(),
        4 => options.empty = AWKWARD.choose(random).map(|mark| mark.to_string()),
        5 => return ("4 1 3/7 . 5/8 2 6".into(), ReadOptions { goal: Some(text), ..options }),
        _ => {}
    }
    (text, options)
}

fn exercise(text: &str, options: &ReadOptions, boards: &[Setup]) {
    assert!(text::read_all(text, options).spans.into_iter().all(|(place, _)| text.get(place).is_some()));
    let _ = (link::read(text), crate::review::submissions(text, options));
    for board in boards {
        let Ok(replay) = notation::read(board, text, Letters::Tile) else { continue };
        assert!(
            notation::write(board, &replay.moves, Letters::Tile).is_ok(),
            "an illegal move was let through"
        );
        assert!(replay.fault.is_none_or(|fault| text.get(fault.span).is_some()));
    }
    match text::read(text, options) {
        Err(refusal) => {
            let message = refusal.to_string();
            assert!(message.len() < 600 && text::printable(&message) == message, "{message:?}");
            for choice in refusal.choices() {
                assert!(text::read(text, &choice.options).is_ok(), "{choice:?} does not answer");
            }
        }
        Ok(reading) => {
            let link = Link { setup: Some(reading.setup), extras: Vec::new() };
            assert_eq!(link::read(&link::write(&link).unwrap()).unwrap(), link);
        }
    }
}

fn boards() -> [Setup; 2] {
    ["1 . 3/. 4 5", "<>O/<>."].map(|board| read(board).unwrap())
}

#[test]
fn no_mutation_of_a_valid_input_does_harm() {
    let count: u64 = std::env::var("SLIDELAB_FUZZ").map_or(share(5000), |count| count.parse().unwrap());
    let (samples, boards) = (samples(), boards());
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let search = |first: usize| -> Vec<String> {
        let inputs = (first as u64..count).step_by(threads).map(|seed| input(&mut seeded(seed), &samples));
        let harmful =
            inputs.filter(|(text, options)| catch_unwind(|| exercise(text, options, &boards)).is_err());
        harmful.take(10).map(|(text, options)| format!("{text:?} with {options:?}")).collect()
    };
    let finds: Vec<String> = std::thread::scope(|scope| {
        let searches: Vec<_> = (0..threads).map(|first| scope.spawn(move || search(first))).collect();
        searches.into_iter().flat_map(|search| search.join().unwrap()).collect()
    });
    assert!(finds.is_empty(), "{}", finds.join("\n"));
}

#[test]
fn past_finds_stay_mended() {
    for text in FINDS {
        exercise(text, &ReadOptions::default(), &boards());
    }
}

const FINDS: &[&str] = &[
    // A row with no cells.
    "™//",
    "1234/",
    // Rows that are taken for a size line, above a board that is narrower still.
    "9 3 -> 1 2\n1 5 -> 3 4\n8 6 -> 5 _\n_ 4 -> 6 7\n2 7 -> 8 9",
    // A hidden character of a label, in the message about a goal.
    "1 . -> \u{202e}a .",
];
