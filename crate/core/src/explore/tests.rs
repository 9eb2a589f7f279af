//! Layers, maps and scrambles against plain search on whole boards.

use std::collections::{BTreeSet, HashMap};

use rand::RngExt;

use super::{
    puzzle::tests::{after, key, random_setup, with_tiles},
    *,
};
use crate::{
    Setup, Work,
    random::seeded,
    testing::{board, for_seeds},
};

/// Every position with its distance, nearest first, unless there are more than `most`.
pub fn plain_search(start: &Setup, most: usize) -> Option<Vec<(Setup, usize)>> {
    let (mut found, mut known, mut visited) = (vec![(start.clone(), 0)], BTreeSet::from([key(start)]), 0);
    while let Some((position, distance)) = found.get(visited).cloned() {
        let neighbours = position.moves().into_iter().map(|slide| after(&position, slide));
        found.extend(neighbours.filter(|next| known.insert(key(next))).map(|next| (next, distance + 1)));
        visited += 1;
        if found.len() > most {
            return None;
        }
    }
    Some(found)
}

#[test]
fn every_view_agrees_with_plain_search() {
    let work = Work::default();
    for_seeds(200, |random| {
        let setup = random_setup(random, 7);
        let Some(found) = plain_search(&setup, 400) else { return };
        let distance_of: HashMap<String, usize> =
            found.iter().map(|(position, far)| (key(position), *far)).collect();
        let moves: Vec<_> = found.iter().flat_map(|(position, _)| position.moves()).collect();
        let farthest = found[found.len() - 1].1;

        assert_eq!(count_positions(&setup, &work), Ok(found.len().into()));
        assert_eq!(test_length(&setup, &work), Ok(moves.len().into()));
        let vacated: BTreeSet<u32> = moves.iter().map(|slide| slide.from).collect();
        assert_eq!(survey(&setup, &work).unwrap().vacated, Vec::from_iter(vacated));

        let Distances { counts, hardest } = distances(&setup, &work).unwrap();
        assert!(found.chunk_by(|a, b| a.1 == b.1).map(|layer| layer.len() as u32).eq(counts));
        assert!(
            !hardest.is_empty() && hardest.iter().all(|position| distance_of[&key(position)] == farthest)
        );

        let map = map(&setup, false, &work).unwrap();
        assert_eq!((map.boards.len(), 2 * map.edges.len()), (found.len(), moves.len()));
        assert!(
            map.boards.iter().zip(&map.distances).all(|(node, &far)| distance_of[&key(node)] == far as usize)
        );
        for &([a, b], slide) in &map.edges {
            assert_eq!(after(&map.boards[a as usize], slide), map.boards[b as usize]);
        }

        let wanted = random.random_range(0..12);
        let away = moves_away(&setup, wanted, random).unwrap();
        assert!(away.is_exact);
        assert_eq!([away.moves, distance_of[&key(&away.position)]], [wanted.min(farthest); 2]);
        let walked = away::by_walk(&setup, wanted, random);
        let distance = distance_of[&key(&walked.position)];
        assert_eq!(walked.moves, if moves.is_empty() { 0 } else { wanted });
        assert!(distance <= walked.moves && distance % 2 == walked.moves % 2);
    });
}

#[test]
fn a_walk_never_turns_straight_back() {
    let ring = with_tiles(board("1 2/3 ."));
    for_seeds(20, |random| {
        assert_eq!(away::by_walk(&ring, 6, random).position, with_tiles(board(". 3/2 1")));
    });
}

#[test]
fn a_far_position_of_a_large_board_comes_from_a_walk() {
    let fifteen = with_tiles(board("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 ."));
    assert!(moves_away(&fifteen, 10, &mut seeded(1)).unwrap().is_exact);
    assert!(!moves_away(&fifteen, 60, &mut seeded(1)).unwrap().is_exact);
}

#[test]
fn a_tiny_board_shows_every_arrangement() {
    let sizes = |text: &str| {
        let map = map(&with_tiles(board(text)), true, &Work::default()).unwrap();
        assert_eq!(map.boards.iter().map(key).collect::<BTreeSet<_>>().len(), map.boards.len());
        let sizes: Vec<usize> = map.components.chunk_by(u32::eq).map(<[u32]>::len).collect();
        (sizes, map.goal.map(|node| map.components[node]))
    };
    assert_eq!(sizes("2 1/3 ."), (vec![12, 12], Some(1)));
    assert_eq!(sizes("1 2 3/4 5 ."), (vec![360, 360], Some(0)));
    assert_eq!(sizes("1 2 1 ."), (vec![4, 4, 4], Some(2)));
}

#[test]
fn too_many_positions_are_refused_with_their_number() {
    let (work, eight) = (Work::default(), with_tiles(board("1 2 3/4 5 6/7 8 .")));
    let eleven = with_tiles(board("1 2 3 4/5 6 7 8/9 10 11 ."));
    assert!(map(&eight, true, &work).err().unwrap().to_string().contains("181,440 positions"));
    assert!(distances(&eleven, &work).err().unwrap().to_string().contains("239,500,800 positions"));
}
