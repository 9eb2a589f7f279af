//! The three tables of one shape, and their form as bytes.

use std::rc::Rc;

use super::{numbering::Numbering, shape::Shape, table::Table};
use crate::tiles::solve::meter::Meter;

/// Part of every key. Raise it whenever the groups, the numbering or the bytes change.
const FORMAT_VERSION: u32 = 2;

/// The pattern tables for one shape and one place of the goal's empty cell.
pub struct Database {
    pub(super) shape: Shape,
    pub(super) tables: [Table; 3],
}

pub(super) fn key(shape: &Shape) -> String {
    format!("patterns-{FORMAT_VERSION}-{}", shape.name())
}

impl Database {
    fn blank(shape: &Shape, largest_group: usize) -> Self {
        let mut last: Option<(u32, Rc<Numbering>)> = None;
        // Groups of one size share their numbering, which leaves more of the processor's cache to the bits.
        let tables = shape.groups(largest_group).map(|homes| {
            let tiles = homes.count_ones();
            let shared = last.take().filter(|last| last.0 == tiles).map(|last| last.1);
            let numbering = shared.unwrap_or_else(|| Rc::new(Numbering::new(shape, tiles as usize)));
            last = Some((tiles, numbering.clone()));
            Table::blank(numbering, homes, shape.empty)
        });
        Self { shape: shape.clone(), tables }
    }

    /// Gives up when the time is over or the device has no memory to spare.
    pub(super) fn build(shape: &Shape, largest_group: usize, meter: &mut Meter) -> Option<Self> {
        let mut database = Self::blank(shape, largest_group);
        let (work, words, mut done) = (meter.work, database.words(), 0);
        for table in &mut database.tables {
            let report =
                |filled| work.report("Building the pattern tables", (done + filled) as f64 / words as f64);
            table.fill(meter, &report)?;
            done += table.bits.len();
        }
        Some(database)
    }

    /// Names these tables in a store. It changes whenever old bytes would no longer fit.
    pub fn key(&self) -> String {
        key(&self.shape)
    }

    /// The tables' words, then a checksum of the key and the words.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(8 * self.words() + 4);
        for word in self.tables.iter().flat_map(|table| &table.bits) {
            bytes.extend(word.to_le_bytes());
        }
        bytes.extend(checksum(&self.shape, &bytes));
        bytes
    }

    /// Nothing if the bytes are damaged, or belong to another shape or version.
    pub(super) fn from_bytes(shape: &Shape, largest_group: usize, bytes: &[u8]) -> Option<Self> {
        let (body, _) = bytes.split_last_chunk().filter(|(body, sum)| **sum == checksum(shape, body))?;
        let mut database = Self::blank(shape, largest_group);
        if body.len() != 8 * database.words() {
            return None;
        }
        for (word, bytes) in
            database.tables.iter_mut().flat_map(|table| &mut table.bits).zip(body.as_chunks().0)
        {
            *word = u64::from_le_bytes(*bytes);
        }
        Some(database)
    }

    fn words(&self) -> usize {
        self.tables.iter().map(|table| table.bits.len()).sum()
    }
}

fn checksum(shape: &Shape, body: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(key(shape).as_bytes());
    hasher.update(body);
    hasher.finalize().to_le_bytes()
}
