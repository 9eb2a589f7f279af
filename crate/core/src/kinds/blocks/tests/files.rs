//! Boards and moves as text.

use super::*;
use crate::{Setup, blocks::text::notation, text::Format};

fn read_all(text: &str, is_blocks: bool) -> Vec<Result<String, String>> {
    let options = ReadOptions { format: is_blocks.then_some(Format::Blocks), ..ReadOptions::default() };
    let boards = match crate::text::read_all(text, &options).boards {
        Ok(boards) => boards.into_iter().map(|found| found.puzzle).collect(),
        Err(refusal) => vec![Err(refusal)],
    };
    let spelt = |puzzle: crate::Result<Setup>| Ok(spelt(&puzzle?.try_into()?));
    boards
        .into_iter()
        .map(|puzzle| spelt(puzzle).map_err(|refusal: crate::Error| refusal.to_string()))
        .collect()
}

#[test]
fn files_give_the_same_boards_however_they_were_saved() {
    let jam = "cars: . . B . . ./. . B . . ./A A B . . ./. . . . . ./. . . . . ./. . . . . . -> \
               ? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? A A/? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?";
    let string = "ooBoooooBoooAABooooooooooooooooooooo";
    let (file, csv) = (
        "6\n0 2 h 2\n2 0 V 3\n.\n",
        "Row;Col;Car;Length;Orientation\r\n3;1;X;2;h\r\n\r\n1;3;B;3;V\r\n;;;;\r\n",
    );
    for (text, count) in [
        (format!("02 {string} 17\n"), 1),
        (format!("moves,board\n2,\"{string}\"\n2,{}", string.replace('o', ".")), 2),
        (format!("Jam-1\n{file}\n2\n{file}"), 2),
        (format!("Easy one\n{csv}Another\n{csv}"), 2),
        ("X,H,1,3,2\nB,V,3,1,3".into(), 1),
        ("My jam\nX,H,1E+00,3,2\nB,V,3E+00,1,3".into(), 1),
        (format!("# Exported: 2025-07-22\n{csv}"), 1),
        (
            format!(
                "First jam\n{jam}\nSecond jam\n{}",
                jam.replace('/', "\n").replace(" -> ", "\n\nGoal:\n").replace("cars", "Cars")
            ),
            2,
        ),
    ] {
        let read: Vec<_> = read_all(&text, false)
            .into_iter()
            .map(|board| board.map(|board| board.replace('X', "A")))
            .collect();
        assert_eq!(read, vec![Ok(jam.to_owned()); count], "{text}");
    }
    let letters = "BAAC\nBAAC\nDEEF\nDGHF\nI..J\n";
    for text in [format!("Huarong Dao\n{letters}\n{letters}"), format!("{0}\n{0}", letters.replace('.', "_"))]
    {
        assert_eq!(read_all(&text, true), vec![Ok(KLOTSKI.to_owned()); 2]);
    }
}

#[test]
fn a_letter_grid_is_never_silently_twin_tiles() {
    for text in [
        "BAAC\nBAAC\nDEEF\nDGHF\nI..J",
        "B A A C\nB A A C\nD E E F\nD G H F\nI . . J",
        "1,2,2,3\n1,2,2,3\n4,5,5,6\n4,7,8,6\n9,0,0,10",
        "B A A C/B A A C/D E E F/D G H F/I . . J",
    ] {
        let doubt = crate::text::read(text, &ReadOptions::default()).unwrap_err();
        let read = |choice: &crate::text::Choice| crate::text::read(text, &choice.options).unwrap().setup;
        assert!(
            matches!(
                Vec::from_iter(doubt.choices().iter().map(read))[..],
                [Setup::Blocks(_), Setup::Tiles(_)]
            ),
            "{text}"
        );
    }
    let twins = "tiles: B A A C/B A A C/D E E F/D G H F/I . . J";
    let setup = crate::text::read(twins, &ReadOptions::default()).unwrap().setup;
    assert_eq!(crate::text::canonical(&setup).unwrap()[0], twins);
}

#[test]
fn a_jam_has_its_red_car_or_asks_for_it() {
    let home = |text: &str, options: &ReadOptions| {
        let board: Board = crate::text::read(text, options)?.setup.try_into()?;
        Ok(board.pieces.into_iter().find_map(|car| Some((car.name, car.home?))).unwrap())
    };
    let usual = ReadOptions::default();
    for (text, car, cell) in [
        ("..B...\n..B...\nrr....\n......\n......\n......", "r", 16),
        ("XX....\n..B...\nrrB...\n......\n......\n......", "X", 4),
        ("```\ncar,orientation,col,row,length\nR,H,1.0,3.0,2.0\nB,V,3,1,3\n```", "R", 16),
        // Only with rows and columns exchanged do these cars fit.
        ("car,orientation,row,col,length\nX,H,1,3,2\nB,V,3,1,3\nC,V,1,4,2", "X", 16),
    ] {
        assert_eq!(home(text, &usual), Ok((car.into(), cell)), "{text}");
    }
    let two = "..B...\n..B...\nrr.ss.\n......\n......\n......";
    let doubt: crate::Error = home(two, &usual).unwrap_err();
    let cars = doubt.choices().iter().map(|choice| home(two, &choice.options).unwrap().0);
    assert_eq!(Vec::from_iter(cars), ["r", "s"]);
}

#[test]
fn what_cannot_be_meant_is_refused_by_name() {
    for (text, cause) in [
        ("blocks: A . A/. B .", "Piece A is in separate parts"),
        ("blocks: A A ./. . . -> ? ? A/A ? ?", "Piece A has another shape"),
        ("blocks: A A ./. . . -> ? ? Z/? ? ?", "a piece Z"),
        ("blocks: A A ./. .", "Row 2 of the board has 2 cells"),
        ("car,orientation,col,row,length\nX,H,1,3,2\nB,V,2,2,3", "Line 3 puts car B on car X"),
        ("car,orientation,col,row,length\nB,V,about 3,1,3\nX,H,1,3,2\nC,H,4,5,2", "Line 2 is not a car"),
        ("B,V,3,1\nX,H,1,3,2\nC,H,4,5,2", "Line 1"),
        ("B,V,three,1,3\nX,H,1,3,2\nC,H,4,5,2", "Line 1 is not a car"),
        ("Jam\n6\n5 2 h 2\n.", "Line 3 puts car A outside"),
    ] {
        let read = read_all(text, false);
        assert!(read[0].as_ref().is_err_and(|message| message.contains(cause)), "{read:?}");
    }
}

#[test]
fn moves_are_read_as_people_write_them() {
    let start = board("cars: A A . ./. D . ./R . . B/. . . B");
    let read = |text: &str| {
        let mut steps = Vec::new();
        notation::play(&mut start.clone(), text, &mut steps)
            .map(|()| notation::write(&start, &steps, true))
            .map_err(|(span, objection)| (span, objection(1, crate::text::escape::excerpt("A")).to_string()))
    };
    for text in [
        "A+2 DDR B-1",
        "a+2, DDR, BU",
        "1. A right 2\n2. D down right\n3. B ↑",
        "car,move\nA,2\nD:D1R1\nB,-1",
        "A+2DDR B-",
        "Move A right by 2 steps -> slide D down, then right -> B up",
    ] {
        assert_eq!(read(text), Ok("A+2 DDR B-1".into()), "{text}");
    }
    assert_eq!(
        read("A+1 AD").unwrap_err(),
        (4..6, "Move 1, “A”, is not legal: A cannot slide down, as it only slides along its length.".into())
    );
    assert_eq!(read("RU ZL").unwrap_err().0, 3..5);
}
