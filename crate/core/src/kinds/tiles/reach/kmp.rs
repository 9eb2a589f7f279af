//! Turns of a ring, by Knuth, Morris and Pratt's string matching. Cost: linear.

/// For each prefix, the length of its longest proper prefix that is also its suffix.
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
