//! The one source of chance. A seed gives the same board on every machine.
//!
//! Whatever deals a board draws only with [`below`] and the generator's own words. `rand` may change how it draws from
//! a range in any minor version, and a board that has been dealt must never change.

pub use rand::Rng;
use rand::SeedableRng;

pub type Random = rand_pcg::Pcg32;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// A number under `bound`, which is from 1 to 2³² − 1: the whole part of `bound` times a random fraction (Canon's
/// method). The fraction gets a second word only where that could carry.
pub fn below(bound: usize, random: &mut Random) -> usize {
    let bound = bound as u64;
    let mut product = bound * u64::from(random.next_u32());
    if u64::from(product as u32) + bound > 1 << 32 {
        product += (bound * u64::from(random.next_u32())) >> 32;
    }
    (product >> 32) as usize
}

#[test]
fn a_seed_gives_the_numbers_that_it_gave_when_boards_were_first_dealt() {
    let random = &mut seeded(1);
    let drawn =
        [1, 2, 15, 1000, 3_000_000_000, 4_000_000_000, 4_000_000_000, 7].map(|bound| below(bound, random));
    assert_eq!(
        (drawn, random.next_u64()),
        ([0, 0, 11, 69, 2_917_965_572, 3_463_664_822, 3_435_189_683, 2], 13_887_938_342_442_937_044)
    );
}
