//! Solutions as text.
