//! Which positions a board can reach, and why, in linear time.
