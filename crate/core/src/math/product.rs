//! Huge products, kept as factorials until someone asks for digits.
