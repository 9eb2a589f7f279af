//! A priority queue for small whole keys, with one bucket for each key.

use std::collections::VecDeque;

/// The room that an emptied bucket keeps, so that filling it again seldom allocates.
const KEPT_ITEMS: usize = 16;

#[derive(Default)]
pub struct BucketQueue<T> {
    buckets: Vec<VecDeque<T>>,
    /// The buckets before this one are empty.
    least: usize,
}

impl<T> BucketQueue<T> {
    #[inline]
    pub fn push(&mut self, key: usize, item: T) {
        if self.buckets.len() <= key {
            self.buckets.resize_with(key + 1, VecDeque::new);
        }
        self.buckets[key].push_back(item);
        self.least = self.least.min(key);
    }

    /// The least key, and the item that has waited longest under it.
    #[inline]
    pub fn pop_oldest(&mut self) -> Option<(usize, T)> {
        let item = self.first_bucket()?.pop_front()?;
        Some((self.least, item))
    }

    /// The least key, and the item that was pushed last under it.
    #[inline]
    pub fn pop_newest(&mut self) -> Option<(usize, T)> {
        let item = self.first_bucket()?.pop_back()?;
        Some((self.least, item))
    }

    #[inline]
    fn first_bucket(&mut self) -> Option<&mut VecDeque<T>> {
        while self.buckets.get(self.least)?.is_empty() {
            self.buckets[self.least].shrink_to(KEPT_ITEMS);
            self.least += 1;
        }
        self.buckets.get_mut(self.least)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_key_goes_first_from_either_end_of_its_bucket() {
        let mut queue = BucketQueue::default();
        [(5, 'a'), (2, 'b'), (2, 'c'), (2, 'd')].into_iter().for_each(|(key, item)| queue.push(key, item));
        assert_eq!([queue.pop_oldest(), queue.pop_newest()], [Some((2, 'b')), Some((2, 'd'))]);
        queue.push(0, 'e');
        let rest: Vec<_> = std::iter::from_fn(|| queue.pop_oldest()).collect();
        assert_eq!(rest, [(0, 'e'), (2, 'c'), (5, 'a')]);
    }
}
