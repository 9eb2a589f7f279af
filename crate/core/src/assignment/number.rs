//! A whole number as a student types it.

/// The zero of each script whose digits are taken: ASCII, Arabic, Persian, Devanagari, Bengali, Thai, full width.
const ZEROS: [u32; 7] = [0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];

const GROUP_MARKS: [char; 10] = [',', '.', '\'', '’', ' ', '\u{a0}', '\u{2009}', '\u{202f}', '，', '٬'];

/// The digits of the one whole number in a text, which may have words around it and marks between its thousands.
/// A fraction, a sum, a sign or a second number gives nothing.
pub fn whole_number(text: &str) -> Option<String> {
    let as_ascii = |typed: char| {
        let digit = ZEROS.iter().find_map(|&zero| char::from_digit(u32::from(typed).checked_sub(zero)?, 10));
        digit.unwrap_or(typed)
    };
    let text: String = text.chars().map(as_ascii).collect();
    let is_digit = |typed: char| typed.is_ascii_digit();
    let (start, end) = (text.find(is_digit)?, text.rfind(is_digit)? + 1);
    let is_prose =
        |typed: char| typed.is_alphabetic() || typed.is_whitespace() || ".,:;='’。、：".contains(typed);
    if text[..start].ends_with(['.', ',']) || !text[..start].chars().chain(text[end..].chars()).all(is_prose)
    {
        return None;
    }
    let mut groups: Vec<&str> = text[start..end].split(GROUP_MARKS).collect();
    // A calculator's `12.0` is whole.
    groups.pop_if(|last| matches!(*last, "0" | "00") && text[..end - last.len()].ends_with(['.', ',']));
    let is_grouped =
        groups.len() == 1 || groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    let all = groups.concat();
    (is_grouped && all.chars().all(is_digit)).then(|| format!("{:0>1}", all.trim_start_matches('0')))
}

#[test]
fn a_number_is_taken_as_people_type_it_and_nothing_else_is() {
    for typed in ["10", " 010", "10 inversions", "10.", "１０", "١٠", "It's 10", "n = 10", "10.0", "10个"]
    {
        assert_eq!(whole_number(typed).as_deref(), Some("10"), "{typed}");
    }
    for typed in ["181,440", "181 440 positions.", "181.440", "181'440"] {
        assert_eq!(whole_number(typed).as_deref(), Some("181440"), "{typed}");
    }
    for typed in ["", "ten", "0.2", ".5", "-3", "9!", "9!/2", "3 or 4", "1e6", "18,14", "5 0"] {
        assert_eq!(whole_number(typed), None, "{typed}");
    }
}
