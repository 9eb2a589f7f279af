//! What the words around a board say about it: which board is the goal, and what size it has.

use crate::text::source::is_digits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Start,
    Goal,
}

const STARTS: [&str; 8] = ["start", "init", "begin", "source", "scrambled", "shuffled", "current", "given"];
const GOALS: [&str; 9] =
    ["goal", "target", "final", "finish", "solved", "desired", "destination", "expected", "result"];
const BOARDS: [&str; 7] = ["board", "puzzle", "tiles", "state", "grid", "position", "input"];

/// The role that a caption gives to the board after it. Of several, the last counts.
pub(super) fn role(caption: &str) -> Option<Role> {
    let words = caption.rsplit(|mark: char| !mark.is_alphabetic()).filter(|word| !word.is_empty());
    words.enumerate().find_map(|(from_end, word)| {
        let word = word.to_ascii_lowercase();
        let is_among = |stems: &[&str]| stems.iter().any(|stem| word.starts_with(stem));
        match word.as_str() {
            "from" if from_end == 0 => Some(Role::Start),
            "to" | "into" if from_end == 0 => Some(Role::Goal),
            "end" if from_end <= 1 => Some(Role::Goal),
            _ if is_among(&STARTS) => Some(Role::Start),
            _ => is_among(&GOALS).then_some(Role::Goal),
        }
    })
}

/// Whether a caption calls what follows a board, which after a goal can only be the start.
pub(super) fn names_board(caption: &str) -> bool {
    let mut words = caption.split(|mark: char| !mark.is_alphabetic());
    words.any(|word| BOARDS.iter().any(|name| name.eq_ignore_ascii_case(word)))
}

/// A size that the captions give, in full or in part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sides {
    pub rows: Option<usize>,
    pub cols: Option<usize>,
}

impl Sides {
    pub fn new(rows: usize, cols: usize) -> Self {
        Self { rows: Some(rows), cols: Some(cols) }
    }

    /// The rows and columns of a board of so many cells, if it can have these sides.
    pub fn fit(self, cells: usize) -> Option<(usize, usize)> {
        let rows = self.rows.or_else(|| cells.checked_div(self.cols?))?;
        let cols = self.cols.or_else(|| cells.checked_div(rows))?;
        (rows.checked_mul(cols) == Some(cells)).then_some((rows, cols))
    }
}

/// Finds `2x5`, `2 by 5`, `[2][5]`, `reshape(2, 5)`, `"rows": 2`, `5 columns` and their like.
pub(super) fn sides(captions: &str) -> Sides {
    let captions = captions.replace('×', "x").to_ascii_lowercase();
    let mut parts = Vec::new();
    let mut start = 0;
    for run in captions.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        parts.push(&captions[start..start + run.len()]);
        start += run.len();
    }
    let part = |index: usize| parts.get(index).copied().unwrap_or_default();
    let mut sides = Sides::default();
    for index in (0..parts.len()).filter(|&index| is_digits(part(index))) {
        let (number, before, after) =
            (part(index).parse().ok(), part(index.wrapping_sub(1)), part(index + 1));
        let is_letter = |mark: char| mark.is_alphabetic();
        let name_before =
            before.trim_end_matches(|mark| !is_letter(mark)).rsplit(|mark| !is_letter(mark)).next();
        let name_after =
            after.strip_prefix(' ').and_then(|after| after.split(|mark| !is_letter(mark)).next());
        let is_pair = ["x", "by", "-by-", "*", "]["].contains(&after.trim())
            || after.trim() == "," && matches!(name_before, Some("reshape" | "shape" | "size" | "view"));
        if is_pair && is_digits(part(index + 2)) {
            return Sides { rows: number, cols: part(index + 2).parse().ok() };
        }
        for name in [name_after, name_before].into_iter().flatten() {
            match name {
                "rows" | "nrow" | "nrows" | "height" | "h" => sides.rows = number,
                "cols" | "columns" | "ncol" | "ncols" | "width" | "w" => sides.cols = number,
                _ => continue,
            }
            break;
        }
    }
    sides
}

/// `25/12/2024` or `2024-12-25`, which would otherwise be a row of three.
pub(super) fn is_date(word: &str) -> bool {
    let parts = || word.trim_matches([' ', ',', ';', '.', '"']).split(['/', '-', '.']);
    parts().all(is_digits) && parts().count() == 3 && parts().filter(|part| part.len() == 4).count() == 1
}

/// Whether the text is a game ID of Simon Tatham's Fifteen, `5x2:0,1,7…`, which gives the width first.
pub(super) fn is_tatham_id(text: &str) -> bool {
    let id = text.trim().rsplit('#').next().unwrap_or_default();
    let Some((size, cells)) = id.split_once(':') else { return false };
    size.split('x').all(is_digits) && cells.split(',').all(is_digits)
}
