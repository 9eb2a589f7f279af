//! Holds the fast kernels equal to their portable twins. Vectors run only as WebAssembly, so this is
//! compiled into the product, and a test of the package calls it.

use rand::RngExt;

use super::{Sliced, fastest, portable};
use crate::{math::modular::Field, random::seeded};

/// The name of a kernel whose two versions differ on the inputs drawn from a seed. These lean to the
/// extremes, and one seed in four has nothing but the largest residue.
pub fn disagreement(seed: u64) -> Option<&'static str> {
    let mut random = seeded(seed);
    let prime = [2, 139, (1 << 29) - 3, 1_000_000_007, (1 << 30) - 35][(seed % 5) as usize];
    let (field, length) = (Field::new(prime), random.random_range(0..300usize));
    let mut residue = || {
        let choices = [prime - 1, 0, random.random::<u32>() % prime];
        choices[if seed.is_multiple_of(4) { 0 } else { random.random_range(0..3usize) }]
    };
    let factor = residue();
    let [a, b]: [Vec<u32>; 2] = [(); 2].map(|()| (0..length).map(|_| residue()).collect());
    let sums: Vec<u64> = a.iter().zip(&b).map(|(&a, &b)| !(u64::from(a) << 34 | u64::from(b))).collect();
    let row = |row: usize| (0..row % 40).map(|place| (place * row % length, a[place])).collect();
    let matrix = Sliced::new((0..length).map(row));

    macro_rules! outcomes {
        ($kernels:ident) => {{
            let (mut residues, mut sums) = ([(); 4].map(|()| a.clone()), [(); 2].map(|()| sums.clone()));
            $kernels::add_scaled(field, &mut residues[0], factor, &b);
            $kernels::scale(field, &mut residues[1], factor);
            $kernels::drain(field, &mut sums[0], &mut residues[2]);
            $kernels::multiply(field, &matrix, &b, &mut residues[3]);
            $kernels::fold(field, &mut sums[1]);
            $kernels::accumulate(&mut sums[1], factor, &b);
            ($kernels::dot(field, &a, &b), residues, sums)
        }};
    }
    let (fast, plain) = (outcomes!(fastest), outcomes!(portable));
    let verdicts = [
        ("dot", fast.0 == plain.0),
        ("add_scaled", fast.1[0] == plain.1[0]),
        ("scale", fast.1[1] == plain.1[1]),
        ("multiply", fast.1[3] == plain.1[3]),
        ("drain", fast.1[2] == plain.1[2] && fast.2[0] == plain.2[0]),
        ("fold or accumulate", fast.2[1] == plain.2[1]),
    ];
    verdicts.into_iter().find(|verdict| !verdict.1).map(|verdict| verdict.0)
}
