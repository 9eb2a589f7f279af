//! Links: what is written opens again, and what is cut or changed does not.

use crate::{
    random::seeded,
    search::Metric,
    text::link::{self, Link},
};

use super::{canonical, random_setup, with_random_edges};

/// A fragment with these fields and the right checksum.
pub fn signed(fields: &str) -> String {
    format!("#{fields}&sum={:08x}", crc32fast::hash(fields.as_bytes()))
}

fn opened(address: &str) -> String {
    link::read(address).map_or_else(|error| error.to_string(), |link| canonical(&link.setup.unwrap()))
}

#[test]
fn any_setup_comes_back_and_no_shorter_link_gives_another() {
    for seed in 0..200 {
        let extras = vec![("note".to_owned(), "a&b = é".to_owned())];
        let (setup, random) = (random_setup(&mut seeded(seed)), &mut seeded(seed));
        let link = Link {
            setup: Some(if seed % 2 == 0 { setup } else { with_random_edges(setup, random) }),
            extras,
        };
        let written = link::write(&link).unwrap();
        assert!(written.ends_with(|last: char| last.is_ascii_alphanumeric()));
        assert_eq!(link::read(&written).unwrap(), link);
        for end in "#v".len()..written.len() {
            assert!(link::read(&written[..end]).is_err(), "{}", &written[..end]);
        }
    }
}

#[test]
fn a_link_survives_the_sentence_around_it_and_a_broken_line() {
    let written = signed("v=1&b=1,2/3,.");
    for address in [format!("{written})."), written.replace("&s", "\r\n&s"), written.replace('&', "&amp;")] {
        assert_eq!(opened(&address), "1 2/3 .");
    }
    assert_eq!(opened("#b=1,2/3,.."), "1 2/3 .");
}

#[test]
fn a_changed_or_later_link_is_refused_as_that() {
    assert!(opened(&signed("v=1&b=1,2/3,.").replace("1,2", "2,1")).contains("damaged"));
    assert!(opened(&signed("v=2&b=1,2/3,.")).contains("version 2"));
}

#[test]
fn a_link_is_found_before_words_and_inside_a_tag() {
    for link in [signed("v=1&b=1,2/3,."), "#b=1,2/3,.".into()] {
        let escaped = link.replace('&', "&amp;");
        for text in [
            format!("https://example.org/{link} thanks"),
            format!("Puzzle #3 is at https://example.org/{link}\nSee you at 10"),
            format!("<iframe src=\"https://example.org/{escaped}&amp;embed=1\" width=\"400\"></iframe>"),
        ] {
            assert_eq!(opened(&text), "1 2/3 .", "{text}");
            assert_eq!(canonical(&super::read(&text).unwrap()), "1 2/3 .");
        }
    }
}

#[test]
fn a_link_says_how_moves_are_counted() {
    let metrics = |text: &str| {
        let boards = crate::text::read_all(text, &Default::default()).boards.unwrap();
        boards.iter().map(|found| found.notes.metric).collect::<Vec<_>>()
    };
    assert_eq!(metrics(&signed("v=1&b=1,2/3,.&metric=lines")), [Some(Metric::Lines)]);
    assert_eq!(metrics("#b=1,2/3,.&metric=pieces\n#b=1,2/3,."), [Some(Metric::Pieces), None]);
}
