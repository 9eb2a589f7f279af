//! Links of every sort, as mail and chat programs pass them on.

use crate::{
    Work,
    assignment::{self, Answer, Assignment, Task},
    text::{self, link},
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::links::signed;

type Wrap = fn(&str) -> String;

fn escaped(address: &str, escape: char, kept: &str) -> String {
    let spell = |byte: u8| match char::from(byte) {
        mark if mark.is_ascii_alphanumeric() || kept.contains(mark) => mark.to_string(),
        _ => format!("{escape}{byte:02X}"),
    };
    address.bytes().map(spell).collect()
}

fn safe_links(address: &str) -> String {
    let url = escaped(address, '%', "-_.*!");
    format!("https://eur01.safelinks.example/?url={url}&data=05%7C02%7C&sdata=aB%3D&reserved=0")
}

fn google(address: &str) -> String {
    format!("https://google.example/url?q={}&sa=D&ust=17", escaped(address, '%', "-_.,:/?"))
}

fn proofpoint_2(address: &str) -> String {
    format!("https://urldefense.example/v2/url?u={}&d=DwMF&e=", escaped(address, '-', "./").replace('/', "_"))
}

fn proofpoint_3(address: &str) -> String {
    let is_hidden = |mark| "#%*<>^".contains(mark);
    let hidden = URL_SAFE_NO_PAD.encode(address.matches(is_hidden).collect::<String>());
    let starred = address.replace(is_hidden, "\0").replace("\0\0", "**A").replace('\0', "*");
    format!("https://urldefense.example/v3/__{starred}__;{hidden}!!Ab3!x-Y_z$")
}

const FILTERS: [Wrap; 4] = [safe_links, google, proofpoint_2, proofpoint_3];

const SURROUNDINGS: [Wrap; 15] = [
    |url| url.into(),
    |url| format!("[{url}]({url})"),
    |url| format!("Try [this one]({url}), it's hard"),
    |url| format!("[{}…]({url})", &url[..url.len() - 3]),
    |url| format!("<{url}|my puzzle>"),
    |url| format!("<{url}|{url}>"),
    |url| format!("<{url}|{}[…]>", &url[..url.len() - 3]),
    |url| format!("See <{url}>."),
    |url| format!("{url}<{}>", safe_links(url)),
    |url| format!("{url}<https://opaque.example/s/x1>"),
    |url| format!("{url} {url}\nThanks"),
    |url| format!("`{url}`"),
    |url| format!("<a href=\"{0}\">{0}</a>", url.replace('&', "&amp;")),
    |url| url.replace('_', "\\_").replace('&', "\\&").replace('*', "\\*"),
    |url| format!("> > {url}\r\n> > Thanks\r\n"),
];

/// The address behind no filter, one and two, each in all surroundings.
fn passed_on(fragment: &str) -> Vec<String> {
    let plain = format!("https://example.org/my-lab/{fragment}");
    let once = FILTERS.map(|filter| filter(&plain));
    let twice = once.iter().flat_map(|address| FILTERS.map(|filter| filter(address)));
    let all = [plain.replace('#', "%23"), plain].into_iter().chain(once.clone()).chain(twice);
    all.flat_map(|address| SURROUNDINGS.map(|surround| surround(&address))).collect()
}

/// In lines of every likely width, quoted.
fn broken(fragment: &str) -> Vec<String> {
    let plain = format!("https://example.org/a-school-with-a-long-name/maths/lab/{fragment}");
    let quoted = |address: &str, width| {
        let lines =
            address.as_bytes().chunks(width).map(|line| format!("> {}\r\n", str::from_utf8(line).unwrap()));
        lines.collect::<String>() + "> Thanks\r\n"
    };
    let all = FILTERS.map(|filter| filter(&plain)).into_iter().chain([plain.clone()]);
    all.flat_map(|address| (50..80).map(move |width| quoted(&address, width))).collect()
}

fn homework() -> (Assignment, String) {
    let task = Task { board: signed("v=1&b=2,1/3,."), words: "Why?".into(), ..Task::default() };
    let set = Assignment { title: "Week ???>>>".into(), tasks: vec![task], ..Assignment::default() };
    let answers = [Answer { given: "no".into(), words: "One swap.".into(), ..Answer::default() }];
    let hand_in = assignment::hand_in(&set, "Zoë ???>>>", &answers, &Work::default()).unwrap();
    (set, hand_in)
}

#[test]
fn a_board_is_the_same_however_it_is_passed_on() {
    let written = [
        signed("v=1&b=cars%3A.,.,B/A,A,B/%23,.,.&g=%3F,%3F,./%3F,A,A/%23,%3F,%3F"),
        "#v=1&z=1dYu9DQAQGEQ_Oq0RJAq9IZAoxBRG0Ymo1GIgE_mrFC6XXN5LDhOAVQcn-M6TpPwoklvtaTA19yaCYYuu3PSX8fy2RBM&sum=f343b9be".into(),
    ];
    let added = format!("{}&g=snail&quiz=1", signed("v=1&b=1,2/3,."));
    let titled = signed("v=1&b=1,2/3,.&title=see%20%23b%3D1%26x%3Dhttp");
    let others = ["#b=1,2,3/4,5,6/8,7,.", "#b=1,%23,2/3,4,.&quiz=1", "#d=O../.X./X..", &added, &titled];
    let whole = written.iter().map(String::as_str).chain(others).map(|it| (it, passed_on(it)));
    for (fragment, texts) in whole.chain(written.iter().map(|it| (&**it, broken(it)))) {
        let wanted = link::read(fragment).unwrap();
        for text in texts {
            assert_eq!(link::read(&text).as_ref(), Ok(&wanted), "{text}");
            assert_eq!(super::read(&text).ok(), wanted.setup, "{text}");
        }
    }
    assert_eq!(link::read("<https://example.org/#d=O<>>").unwrap(), link::read("#d=O<>").unwrap());
}

#[test]
fn an_assignment_and_a_hand_in_are_found_once_however_they_are_passed_on() {
    let (set, hand_in) = homework();
    let fragment = signed(&format!("v=1&set={}", set.code().unwrap()));
    for text in [passed_on(&fragment), broken(&fragment)].concat() {
        assert_eq!(Assignment::read(&text).as_ref(), Ok(&set), "{text}");
    }
    for text in [passed_on(&hand_in), broken(&hand_in)].concat() {
        let marking = assignment::marking::mark_all(
            &set,
            &[("Mail".into(), text.clone())],
            &Default::default(),
            &Work::default(),
        )
        .unwrap();
        assert_eq!((marking.students.len(), marking.problems), (1, vec![]), "{text}");
    }
}

#[test]
fn a_link_that_was_cut_before_or_after_it_was_wrapped_is_refused() {
    let fragment = signed("v=1&b=1,2/3,.");
    for end in "#v=1&b=1".len()..fragment.len() {
        for text in passed_on(&fragment[..end]) {
            assert!(text::read(&text, &Default::default()).is_err(), "{text}");
        }
    }
    for wrapped in FILTERS.map(|filter| filter(&format!("https://example.org/{fragment}"))) {
        let cut = &wrapped[..wrapped.find("sum").unwrap()];
        assert!(link::read(cut).unwrap_err().to_string().contains("cut short"), "{cut}");
    }
}

#[test]
fn each_hand_in_keeps_its_line() {
    let (set, hand_in) = homework();
    let [whole, cut] = [&hand_in[..], &hand_in[..45]].map(|it| format!("https://example.org/{it}"));
    let wrapped = safe_links(&whole);
    let (start, end) = wrapped.split_at(90);
    let text = format!("{start}\n{end}\nZoë: {whole}\nAgain: {whole}\nx,{}", proofpoint_3(&cut));
    let problems =
        assignment::marking::mark_all(&set, &[("Mail".into(), text)], &Default::default(), &Work::default())
            .unwrap()
            .problems;
    let places: Vec<_> = problems.iter().map(|problem| problem.to_string()[..12].to_owned()).collect();
    assert_eq!(places, ["Mail, line 3", "Mail, line 4", "Mail, line 5"]);
}
