use super::*;
use crate::{
    Id,
    assignment::{Answer, hand_in},
};

fn task(board: &str, question: Question) -> Task {
    Task { board: board.into(), question, ..Task::default() }
}

fn assignment(tasks: Vec<Task>) -> Assignment {
    let code = Assignment { title: "Parity".into(), tasks, ..Assignment::default() }.code().unwrap();
    Assignment::read(&format!("#set={code}")).unwrap()
}

fn handed_in(set: &Assignment, name: &str, answers: &[&str]) -> String {
    let answers: Vec<_> =
        answers.iter().map(|&text| Answer { given: text.into(), ..Answer::default() }).collect();
    hand_in(set, name, &answers, &Work::default()).unwrap()
}

fn marked(set: &Assignment, text: &str) -> Marking {
    mark_all(set, &[("Chat".into(), text.into())], &Default::default(), &Work::default()).unwrap()
}

fn words(facts: impl IntoIterator<Item = Fact>) -> Vec<String> {
    facts.into_iter().map(|fact| fact.to_string()).collect()
}

#[test]
fn a_mistake_is_put_to_the_student_and_grouped_for_the_teacher() {
    let near = "1 2 3/4 5 ./7 8 6";
    let set = assignment(vec![task(near, Question::Inversions), task(near, Question::Solve)]);
    let hand_ins =
        [("Ada", "4"), ("Bo", "7"), ("Cy", "7")].map(|(name, sum)| handed_in(&set, name, &[sum, "D"]));
    let Marking { students, mistakes, table, .. } = marked(&set, &hand_ins.join("\n"));
    assert_eq!(
        words(students[0].marks.iter().filter_map(|mark| mark.feedback.clone())),
        ["Perhaps you counted each pair twice.", "You stopped short of the goal."]
    );
    let groups: Vec<_> =
        mistakes.iter().map(|usual| (usual.task, usual.mistake.id(), usual.names.len())).collect();
    assert_eq!(
        groups,
        [
            (2, Id::MISTAKE_STOPPED_SHORT, 3),
            (1, Id::MISTAKE_EMPTY_AS_ZERO, 2),
            (1, Id::MISTAKE_PAIRS_TWICE, 1)
        ]
    );
    assert_eq!(
        table[0][..7].join(","),
        "Name,Right,Out of,1. Count inversions,1. answer,1. mistake,1. words"
    );
    assert_eq!(table[1][..7].join(","), "Ada,0,2,0,4,Counted each pair twice.,");
}

#[test]
fn hand_ins_are_found_however_they_are_passed_on() {
    let set =
        assignment(vec![task("1 2 3/4 . 6/7 5 8", Question::Solve), task("2 1/3 .", Question::Possible)]);
    let link = format!("https://example.org/lab/{}", handed_in(&set, "Zoë  O'Neil", &["UL", "no"]));
    let (start, end) = link.split_at(link.len() - 20);
    for text in [
        format!("[10:02] zoe: mine is {link}, thanks!"),
        format!("_{link}_ thanks a lot\nBob: me next"),
        format!("Time;Link\r\n\"10:02\";\"{link}\"\r\n"),
        format!("<a href=\"{link}\">mine</a>"),
        format!("> {start}\r\n> {end}\r\n"),
        format!("https://filter.example/?url={}&x=1", link.replace('#', "%23").replace('=', "%3D")),
        link.replace('_', "\\_"),
    ] {
        let Marking { students, problems, .. } = marked(&set, &text);
        assert_eq!((&*students[0].name, students[0].right, problems), ("Zoë O'Neil", 2, vec![]), "{text}");
    }
}

#[test]
fn a_hand_in_that_is_cut_or_changed_is_never_marked_as_something_else() {
    let set = assignment(vec![task("2 1/3 .", Question::Possible), task("2 1/3 .", Question::Inversions)]);
    let link = handed_in(&set, "Ada", &["no", "1"]);
    let whole = marked(&set, &link).students;
    for end in "#handin=".len()..link.len() {
        let other = if link.as_bytes()[end] == b'x' { 'y' } else { 'x' };
        for text in [link[..end].to_owned(), format!("{}{other}{}", &link[..end], &link[end + 1..])] {
            let Marking { students, problems, .. } = marked(&set, &text);
            assert!(students == whole || students.is_empty() && problems.len() == 1, "{text}");
        }
    }
}

#[test]
fn what_cannot_be_marked_is_named_and_the_rest_go_on() {
    let set = assignment(vec![task("2 1/3 .", Question::Possible)]);
    let other = Assignment { title: "Other".into(), ..set.clone() };
    let (ada, cut) = (handed_in(&set, "Ada", &["no"]), handed_in(&set, "Bo", &["no"]));
    let rest =
        [handed_in(&other, "Cy", &["no"]), handed_in(&set, "ADA", &["yes"]), handed_in(&set, "=1+1", &[])];
    let marking =
        marked(&set, &[&ada, &cut[..cut.len() - 9], &ada, &rest.join("\n"), "#handin=2AAAA"].join("\n"));
    assert_eq!(
        words(marking.problems),
        [
            "Chat, line 2: the hand-in from Bo is cut short or damaged. Ask for the whole link again.",
            "Chat, line 3: the hand-in from Ada is there twice, and is marked once.",
            "Chat, line 4: the hand-in from Cy is for another assignment, or for this one before an edit.",
            "Chat, line 5: the hand-in from ADA differs from an earlier one, and is marked as “ADA (2)”.",
            "Chat, line 7: a hand-in comes from a later slidelab. Reload the page, or update it.",
        ]
    );
    let rows: Vec<String> = marking.table[1..].iter().map(|row| row.join(",")).collect();
    assert_eq!(rows[..2], ["=1+1,0,1,,,,", "Ada,1,1,1,impossible,,"]);
    assert!(rows[2].starts_with("ADA (2),0,1,0,solvable,"));
    assert_eq!(words(marked(&set, "hello").problems), ["Chat holds no hand-in."]);
}
