//! Boards and moves as text.

use super::*;
use crate::{
    Setup,
    blocks::text::notation,
    text::{Format, Found},
};

fn read_all(text: &str, is_blocks: bool) -> Vec<Result<String, String>> {
    let options = ReadOptions { format: is_blocks.then_some(Format::Blocks), ..ReadOptions::default() };
    let boards = crate::text::read_all(text, &options)
        .boards
        .unwrap_or_else(|refusal| vec![Found::new(1, Err(refusal))]);
    let spelt = |found: Found<Setup>| Ok(spelt(&found.puzzle?.try_into()?));
    boards
        .into_iter()
        .map(|found| spelt(found).map_err(|refusal: crate::Error| refusal.to_string()))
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
    ] {
        let offer = crate::text::read_all(text, &ReadOptions::default());
        assert!(offer.boards.unwrap_err().to_string().contains("format blocks"), "{text}");
        assert!(offer.choices.iter().all(|choice| crate::text::read(text, &choice.options).is_ok()));
    }
    let exact =
        crate::text::read("B A A C/B A A C/D E E F/D G H F/I . . J", &ReadOptions::default()).unwrap();
    assert!(matches!(exact.setup, Setup::Tiles(_)) && exact.notes.warnings[0].contains("blocks"));
}

#[test]
fn what_cannot_be_meant_is_refused_by_name() {
    for (text, cause) in [
        ("blocks: A . A/. B .", "Piece A is in separate parts"),
        ("blocks: A A ./. . . -> ? ? A/A ? ?", "Piece A has another shape"),
        ("blocks: A A ./. . . -> ? ? Z/? ? ?", "a piece Z"),
        ("blocks: A A ./. .", "Row 2 of the board has 2 cells"),
        ("car,orientation,col,row,length\nX,H,1,3,2\nB,V,2,2,3", "Line 3 puts car B on car X"),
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
        notation::read(&mut start.clone(), text, &mut steps).map(|()| notation::write(&start, &steps))
    };
    for text in [
        "A+2 DDR B-1",
        "a+2, DDR, BU",
        "1. A right 2\n2. D down right\n3. B ↑",
        "car,move\nA,2\nD:D1R1\nB,-1",
        "A+2DDR B-",
    ] {
        assert_eq!(read(text), Ok("A+2 DDR B-1".into()), "{text}");
    }
    assert_eq!(
        read("A+1 AD").unwrap_err(),
        (4..6, "is not legal: A cannot slide down, as it only slides along its length.".into())
    );
    assert_eq!(read("RU ZL").unwrap_err().0, 3..5);
}
