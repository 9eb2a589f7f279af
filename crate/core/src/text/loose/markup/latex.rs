//! LaTeX's matrices, arrays and tables. A command that is not known here prints nothing, so `\Box`, `\square`
//! and `\cdot` all leave a blank cell.

use super::push_row;
use crate::text::write::LATEX_ESCAPES;

const ARROWS: [&str; 7] =
    ["to", "rightarrow", "Rightarrow", "longrightarrow", "Longrightarrow", "mapsto", "implies"];
/// Commands whose first argument is not printed.
const SILENT: [&str; 11] = [
    "phantom",
    "hphantom",
    "hspace",
    "cline",
    "color",
    "cellcolor",
    "rowcolor",
    "textcolor",
    "label",
    "usepackage",
    "documentclass",
];

#[derive(Default)]
struct Rewriter {
    out: String,
    /// The current row; empty outside a table.
    cells: Vec<String>,
}

pub(super) fn as_lists(text: &str) -> String {
    let (mut rewriter, mut rest) = (Rewriter::default(), text);
    while let Some(character) = rest.chars().next() {
        let escape = LATEX_ESCAPES.iter().find(|(_, escape)| character == '\\' && rest.starts_with(escape));
        if let Some(&(special, escape)) = escape {
            rewriter.target().push(special);
            rest = &rest[escape.len()..];
            continue;
        }
        rest = &rest[character.len_utf8()..];
        match character {
            '\\' => rest = rewriter.command(rest),
            '%' if !rewriter.cells.is_empty() => rest = &rest[rest.find('\n').unwrap_or(rest.len())..],
            '&' if !rewriter.cells.is_empty() => rewriter.cells.push(String::new()),
            '\n' => rewriter.out.push('\n'),
            '{' | '}' | '$' => {}
            '~' => rewriter.target().push(' '),
            _ => rewriter.target().push(character),
        }
    }
    rewriter.end_table();
    rewriter.out
}

impl Rewriter {
    fn target(&mut self) -> &mut String {
        self.cells.last_mut().unwrap_or(&mut self.out)
    }

    fn end_table(&mut self) {
        if !self.cells.is_empty() {
            push_row(&mut self.out, &mut self.cells);
            self.out.push(']');
        }
    }

    /// Carries out the command that follows a backslash, and gives the text after it.
    fn command<'a>(&mut self, text: &'a str) -> &'a str {
        let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let length = if letters > 0 { letters } else { text.chars().next().map_or(0, char::len_utf8) };
        let (name, mut rest) = text.split_at(length);
        match name {
            "\\" | "cr" | "tabularnewline" if !self.cells.is_empty() => {
                push_row(&mut self.out, &mut self.cells);
                self.cells.push(String::new());
                group(&mut rest, b"[]");
            }
            "begin" => {
                let environment = group(&mut rest, b"{}");
                group(&mut rest, b"[]");
                let has_columns = environment.contains("array") || environment.starts_with("tabular");
                if has_columns {
                    group(&mut rest, b"{}");
                }
                if has_columns || environment.contains("matrix") || environment == "ytableau" {
                    self.end_table();
                    self.out.push('[');
                    self.cells.push(String::new());
                }
            }
            "end" => {
                group(&mut rest, b"{}");
                self.end_table();
            }
            "rule" => {
                group(&mut rest, b"{}");
                group(&mut rest, b"{}");
                self.target().push('#');
            }
            // A blank that is alone in its row still makes a row.
            "phantom" if !self.cells.is_empty() => {
                group(&mut rest, b"{}");
                self.target().push('.');
            }
            "left" | "right" => rest = rest.strip_prefix(['(', ')', '[', ']', '|', '.']).unwrap_or(rest),
            "times" if self.cells.is_empty() => self.out.push('×'),
            _ if ARROWS.contains(&name) => self.out.push('→'),
            _ if SILENT.contains(&name) => {
                group(&mut rest, b"[]");
                group(&mut rest, b"{}");
            }
            _ => {}
        }
        rest
    }
}

/// Takes the group in these brackets from the front of the text, if there is one, and gives its inside.
fn group<'a>(text: &mut &'a str, &[opening, closing]: &[u8; 2]) -> &'a str {
    if text.as_bytes().first() != Some(&opening) {
        return "";
    }
    let mut depth = 0;
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == opening) - i32::from(byte == closing);
        depth == 0
    });
    let (inside, after) = end.map_or((&text[1..], ""), |end| (&text[1..end], &text[end + 1..]));
    *text = after;
    inside
}
