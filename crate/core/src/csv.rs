//! A table of results for a spreadsheet, after RFC 4180.

/// Each row ends in a line break. An apostrophe keeps text from being run as a formula or turned into a date.
///
/// ```
/// let row = ["=1+1", "1/2", "12", "a \"b\", c"].map(String::from).to_vec();
/// assert_eq!(slidelab_core::internal::csv(&[row]), "'=1+1,'1/2,12,\"a \"\"b\"\", c\"\r\n");
/// ```
pub fn csv(rows: &[Vec<String>]) -> String {
    rows.iter().map(|row| row.iter().map(|text| field(text)).collect::<Vec<_>>().join(",") + "\r\n").collect()
}

fn field(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_date = !is_number(text) && text.split(['-', '/', ':']).all(is_number);
    let guard = if is_formula || is_date { "'" } else { "" };
    if text.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
