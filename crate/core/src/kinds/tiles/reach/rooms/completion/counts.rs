//! A set of whole numbers: how many empty cells some stretch of the board may end with.

/// Rising runs of numbers, each from its first to its last, with gaps between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts(Vec<(u32, u32)>);

impl Counts {
    pub fn only(count: u32) -> Self {
        Self::between(count, count)
    }

    pub fn between(first: u32, last: u32) -> Self {
        Self(vec![(first, last)])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, count: u32) -> bool {
        self.0.iter().any(|&(first, last)| (first..=last).contains(&count))
    }

    /// How many numbers there are.
    pub fn len(&self) -> usize {
        self.0.iter().map(|&(first, last)| (last - first) as usize + 1).sum()
    }

    pub fn runs(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, other: &Self) {
        for &run in &other.0 {
            self.insert(run);
        }
    }

    fn insert(&mut self, (first, last): (u32, u32)) {
        let touching =
            self.0.partition_point(|run| run.1 + 1 < first)..self.0.partition_point(|run| run.0 <= last + 1);
        let joined = self
            .0
            .drain(touching.clone())
            .fold((first, last), |all, run| (all.0.min(run.0), all.1.max(run.1)));
        self.0.insert(touching.start, joined);
    }

    pub fn filter(&self, mut keeps: impl FnMut(u32) -> bool) -> Self {
        let mut kept = Self::default();
        for count in self.0.iter().flat_map(|&(first, last)| first..=last).filter(|&count| keeps(count)) {
            kept.insert((count, count));
        }
        kept
    }

    /// The sums, up to `most`, of one of these and one of the others.
    pub fn plus(&self, other: &Self, most: u32) -> Self {
        let mut sums = Self::default();
        for a in &self.0 {
            for b in other.0.iter().filter(|b| a.0 + b.0 <= most) {
                sums.insert((a.0 + b.0, most.min(a.1 + b.1)));
            }
        }
        sums
    }

    /// The one of these that is nearest to `liked` and makes `sum` with one of the others.
    pub fn share_of(&self, sum: u32, other: &Self, liked: u32) -> Option<u32> {
        let shares = self.0.iter().flat_map(|a| {
            other.0.iter().filter_map(|b| {
                let (least, most) = (a.0.max(sum.saturating_sub(b.1)), a.1.min(sum.checked_sub(b.0)?));
                (least <= most).then(|| liked.clamp(least, most))
            })
        });
        shares.min_by_key(|share| share.abs_diff(liked))
    }
}
