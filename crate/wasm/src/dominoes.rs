//! Domino tilings.
