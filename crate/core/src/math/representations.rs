//! The irreducible representations of the symmetric groups.
