//! Numbers of any width up to 32 bits, laid end to end, lowest bit first.

use super::damaged;
use crate::{Result, grid::Size};

#[derive(Default)]
pub struct BitWriter {
    bytes: Vec<u8>,
    pending: u64,
    count: u32,
}

impl BitWriter {
    /// `value` is below 2 to the power of `width`.
    pub fn write(&mut self, value: u32, width: u32) {
        self.pending |= u64::from(value) << self.count;
        self.count += width;
        while self.count >= 8 {
            self.bytes.push(self.pending as u8);
            (self.pending, self.count) = (self.pending >> 8, self.count - 8);
        }
    }

    pub fn write_size(&mut self, size: Size) {
        self.write(size.rows() as u32, 24);
        self.write(size.cols() as u32, 24);
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.write(0, 7);
        self.bytes
    }
}

pub struct BitReader<'a> {
    bytes: std::slice::Iter<'a, u8>,
    pending: u64,
    count: u32,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes: bytes.iter(), pending: 0, count: 0 }
    }

    pub fn read(&mut self, width: u32) -> Option<u32> {
        while self.count < width {
            self.pending |= u64::from(*self.bytes.next()?) << self.count;
            self.count += 8;
        }
        let value = self.pending & ((1 << width) - 1);
        (self.pending, self.count) = (self.pending >> width, self.count - width);
        Some(value as u32)
    }

    pub fn take(&mut self, width: u32) -> Result<u32> {
        self.read(width).ok_or_else(damaged)
    }

    pub fn take_size(&mut self) -> Result<Size> {
        Size::new(self.take(24)? as usize, self.take(24)? as usize)
    }

    pub fn is_finished(&self) -> bool {
        self.bytes.len() == 0
    }
}
