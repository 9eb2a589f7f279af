//! Reasons, totals and scrambles of tile boards.

mod evidence;
mod scrambles;
mod totals;
