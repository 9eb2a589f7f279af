//! A saved figure stands for the link that it carries: `<svg … data-slidelab="#v=1&amp;…">…</svg>`.

const ATTRIBUTE: &str = "data-slidelab=\"";

/// The text with each figure's link in place of that figure, if it has any. Every line keeps its number.
pub fn without_figures(text: &str) -> Option<String> {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(at) = memchr::memmem::find(rest.as_bytes(), ATTRIBUTE.as_bytes()) {
        let start = rest[..at].rfind("<svg")?;
        let (link, _) = rest[at + ATTRIBUTE.len()..].split_once('"')?;
        let end = rest[at..].find("</svg>").map_or(rest.len(), |length| at + length + "</svg>".len());
        plain.extend([&rest[..start], " ", &link.replace("&amp;", "&"), " "]);
        plain.extend(rest[start..end].matches('\n'));
        rest = &rest[end..];
    }
    (rest.len() < text.len()).then(|| plain + rest)
}
