//! Permutations and rotations of plain lists.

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

/// For each prefix, the length of its longest proper prefix that is also its suffix (Knuth, Morris and
/// Pratt). Linear time.
fn borders(items: &[u32]) -> Vec<u32> {
    let mut borders = vec![0; items.len()];
    for end in 1..items.len() {
        borders[end] = extend(items, &borders, borders[end - 1], items[end]);
    }
    borders
}

/// How much of `pattern` is matched after one more item.
fn extend(pattern: &[u32], borders: &[u32], mut matched: u32, item: u32) -> u32 {
    while matched > 0 && pattern[matched as usize] != item {
        matched = borders[matched as usize - 1];
    }
    matched + u32::from(pattern[matched as usize] == item)
}

/// Whether two rings of one length differ only by turning.
pub fn is_rotation(ring: &[u32], other: &[u32]) -> bool {
    let (borders, mut matched) = (borders(ring), 0);
    other.iter().chain(other).any(|&item| {
        matched = extend(ring, &borders, matched, item);
        matched as usize == ring.len()
    })
}

/// How many different lists come from turning a ring that is not empty.
pub fn rotation_count(ring: &[u32]) -> usize {
    let period = ring.len() - borders(ring)[ring.len() - 1] as usize;
    if ring.len().is_multiple_of(period) { period } else { ring.len() }
}
