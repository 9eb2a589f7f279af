//! The one source of chance. A seed gives the same board on every machine.

use rand::SeedableRng;

pub type Random = rand_pcg::Pcg32;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}
