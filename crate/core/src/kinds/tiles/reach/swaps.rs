//! Sorting a permutation by the fewest swaps. Cost: linear.

/// The fewest swaps that sort a permutation: its length less its number of cycles.
///
/// It cuts one item after another out of its cycle. Following the cycles would be shorter to write, but
/// would wait for memory at every step.
pub fn swap_count(mut permutation: Vec<u32>) -> usize {
    let (mut sources, mut swaps) = (inverse(&permutation), 0);
    for index in 0..permutation.len() {
        let (source, place) = (sources[index], permutation[index]);
        (permutation[source as usize], sources[place as usize]) = (place, source);
        swaps += usize::from(place as usize != index);
    }
    swaps
}

fn inverse(permutation: &[u32]) -> Vec<u32> {
    let mut sources = vec![0; permutation.len()];
    (0..).zip(permutation).for_each(|(index, &place)| sources[place as usize] = index);
    sources
}

/// Swaps that bring the right item to each of the `chosen` indices, where the item at `i` belongs at
/// `permutation[i]`. When all are chosen, there are [`swap_count`] of them.
pub fn sorting_swaps(mut permutation: Vec<u32>, chosen: impl IntoIterator<Item = usize>) -> Vec<[u32; 2]> {
    let (mut sources, mut swaps) = (inverse(&permutation), Vec::new());
    for index in chosen {
        let (source, displaced) = (sources[index], permutation[index]);
        if source as usize != index {
            (permutation[source as usize], sources[displaced as usize]) = (displaced, source);
            (permutation[index], sources[index]) = (index as u32, index as u32);
            swaps.push([index as u32, source]);
        }
    }
    swaps
}
