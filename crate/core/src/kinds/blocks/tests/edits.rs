//! Sliding and drawing.

use super::*;
use crate::{
    Setup,
    testing::{for_seeds, share},
    text::{Style, link},
};

#[test]
fn a_finger_pushes_rows_of_pieces_and_leads_one_round_corners() {
    let start = board("blocks: A B B ./A C . ./# # . #");
    assert_eq!(after(&start, &start.push(4, Direction::Right)), board("blocks: . A B B/. A C ./# # . #"));
    assert_eq!(start.push(1, Direction::Left), []);
    assert_eq!(start.route(5, 10), [Move::new(5, 6), Move::new(6, 10)]);
    assert_eq!(start.route(1, 11), [Move::new(1, 2), Move::new(2, 6)]);
}

#[test]
fn edits_keep_pieces_whole_and_the_goal_where_it_fits() {
    let edited = |edit| board("blocks: A A A/B . C -> ? ? ?/A A A").apply(&edit).map(|board| spelt(&board));
    assert_eq!(edited(Edit::Paint(Brush::Wall, vec![1])).unwrap(), "blocks: A # D/B . C -> ? # ?/A ? ?");
    assert_eq!(edited(Edit::Join(vec![3, 4, 5])).unwrap(), "blocks: A A A/B B B -> ? ? ?/A A A");
    assert_eq!(edited(Edit::Split(vec![0])).unwrap(), "blocks: D A A/B . C -> ? ? ?/? A A");
    assert_eq!(edited(Edit::Split(vec![0, 1, 2])).unwrap(), "blocks: A D E/B . C -> ? ? ?/A ? ?");
    assert_eq!(edited(Edit::Resize(1, 4)).unwrap(), "blocks: A A A .");
    assert!(edited(Edit::Home(3, Some(4))).unwrap_err().to_string().contains("piece A there already"));
    assert!(edited(Edit::Home(0, Some(1))).unwrap_err().to_string().contains("does not fit"));
    for_seeds(share(200), |random| {
        let mut edited = random_board(random);
        for _ in 0..8 {
            let [a, b] = [(); 2].map(|()| random.random_range(0..edited.size.cells()));
            let edits = [
                Edit::Join(vec![a, b]),
                Edit::Split(vec![a, b]),
                Edit::Carry(a, b),
                Edit::Resize(a % 3 + 2, b % 3 + 2),
            ];
            edited = edited.clone().apply(edits.choose(random).unwrap()).unwrap_or(edited);
            assert_eq!(board(&spelt(&edited)), edited);
            let setup = Setup::from(edited.clone());
            assert_eq!(board(&crate::text::write(&setup, Style::Text).unwrap()), edited);
            let shared = link::Link { setup: Some(setup), extras: Vec::new() };
            assert_eq!(link::read(&link::write(&shared).unwrap()), Ok(shared));
            assert_eq!(Board::from_plain(edited.to_plain()).as_ref(), Ok(&edited));
        }
    });
}
