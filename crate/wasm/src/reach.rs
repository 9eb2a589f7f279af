//! Verdicts, totals, scrambles and their evidence.
