use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::{Fact, Work, depth::at_distance, random::seeded, search::Metric};

fn task(board: &str, question: Question) -> Task {
    Task { board: board.into(), question, ..Task::default() }
}

fn setup(board: &str) -> Setup {
    task(board, Question::Explain).setup().unwrap()
}

fn given(text: &str) -> Answer {
    Answer { given: text.into(), words: String::new() }
}

fn assignment(tasks: Vec<Task>) -> Assignment {
    let code = Assignment { title: "Parity".into(), tasks, ..Assignment::default() }.code().unwrap();
    Assignment::read(&format!("#set={code}")).unwrap()
}

fn words(facts: impl IntoIterator<Item = Fact>) -> Vec<String> {
    facts.into_iter().map(|fact| fact.to_string()).collect()
}

/// Every reachable position's distance, by plain search on whole boards.
fn distances_from(goal: &Setup) -> HashMap<String, usize> {
    let (mut queue, mut found) = (vec![(goal.clone(), 0)], HashMap::from([(format!("{goal:?}"), 0)]));
    let mut next = 0;
    while let Some((position, distance)) = queue.get(next).cloned() {
        next += 1;
        for slide in position.moves() {
            let mut after = position.clone();
            assert!(after.slide(slide));
            found.entry(format!("{after:?}")).or_insert_with(|| {
                queue.push((after, distance + 1));
                distance + 1
            });
        }
    }
    found
}

#[test]
fn a_position_is_dealt_at_every_distance_that_has_one_and_at_no_other() {
    for goal in ["1 2 3/4 5 .", "1 2 3/4 # 5/6 7 .", "a a b/b . .", "1 2 # 3 . .", "#b=1,2"].map(setup) {
        let distances = distances_from(&goal);
        let farthest = *distances.values().max().unwrap();
        for distance in 0..=farthest + 1 {
            let dealt =
                at_distance(&goal, distance, Metric::Steps, &mut seeded(distance as u64), &Work::default());
            let found =
                dealt.map(|position| distances[&format!("{position:?}")]).map_err(|refusal| refusal.code());
            assert_eq!(found, if distance > farthest { Err("input") } else { Ok(distance) }, "{goal:?}");
        }
    }
}

#[test]
fn a_distance_that_is_not_proven_in_time_is_refused() {
    let fifteen = setup("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .");
    let dealt = crate::work::with_ticking_clock(50.0, |work| {
        at_distance(&fifteen, 79, Metric::Steps, &mut seeded(1), work)
    });
    assert!(
        dealt.unwrap_err().to_string().starts_with("No position was proven to be 79 moves from the goal.")
    );
}

#[test]
fn answers_are_marked_and_usual_mistakes_named() {
    use {Outcome::*, Question::*};
    let (near, fourteen) = ("1 2 3/4 5 ./7 8 6", "1 2 3 4/5 6 7 8/9 10 11 ./13 14 15 12");
    let cases = [
        (near, Inversions, " 02", Right, "2", ""),
        (near, Inversions, "7", Wrong, "7", "Counted the empty cell as 0."),
        (near, Inversions, "5", Wrong, "5", "Counted the empty cell as the last tile."),
        (near, Inversions, "4", Wrong, "4", "Counted each pair twice."),
        (near, Inversions, "1", Wrong, "1", "Counted only neighbours."),
        (near, Inversions, "0.2", Wrong, "0.2", ""),
        (near, Inversions, "", Blank, "", ""),
        ("1 2 3/4 5 6/7 8 . -> snail", Inversions, "0", Wrong, "0", "Went by the numbers, not by this goal."),
        (near, Possible, "yes", Right, "solvable", ""),
        (near, Possible, "no", Wrong, "impossible", "Counted the empty cell as 0."),
        (fourteen, Possible, "no", Wrong, "impossible", "Left out the empty cell's row."),
        (
            "2 3 1/4 # 5/6 7 .",
            Possible,
            "yes",
            Wrong,
            "solvable",
            "Trusted the inversions, which do not decide here.",
        ),
        ("#d=.X.X/XXXX/.X.X/X.X./XXXX/X.X.", Possible, "no", Right, "impossible", ""),
        ("#d=.XX.", Possible, "yes", Wrong, "possible", "Trusted the colours, which balance."),
        ("#d=<>O", Movable, "yes", Right, "movable", ""),
        ("#d=..../....", Tilings, "5", Right, "5", ""),
        (near, Positions, "181 440", Right, "181,440", ""),
        (near, Positions, "362.880", Wrong, "362,880", "Counted every arrangement, reachable or not."),
        (near, Solve, "U", Right, "1 move", ""),
        (near, Solve, "UDU", Wrong, "3 moves", "Solved it in more than 2 moves."),
        (near, Solve, "D", Wrong, "1 move", "Stopped short of the goal."),
        (near, Solve, "UU", Wrong, "1 move", "Made an illegal move."),
        ("2 1/3 .", Swap, "0 1", Right, "swap 2 and 1", ""),
        ("2 1/3 .", Swap, "0 3", Wrong, "another swap", "Did not swap two loose tiles."),
        ("2 1/3 .", Swap, "0 0", Wrong, "swap 2 and 2", ""),
        ("2 1/3 .", Swap, "0 99", Wrong, "another swap", "Did not swap two loose tiles."),
    ];
    for (board, question, answer, outcome, shown, mistake) in cases {
        let task = Task { within: Some(2), ..task(board, question) };
        let mark = task.mark(&given(answer), &Work::default()).unwrap();
        let found = (mark.outcome, mark.answer.to_string(), words(mark.mistake).concat());
        assert_eq!(found, (outcome, shown.into(), mistake.into()), "{board}, {question:?}, {answer}");
    }
}

#[test]
fn each_kind_says_which_questions_suit_it() {
    for (board, expected) in [
        ("2 1/3 .", "possible inversions positions solve swap explain"),
        ("a a/b .", "possible positions solve swap explain"),
        ("#d=../..", "possible tilings explain"),
        ("#d=<>O", "movable positions explain"),
        ("blocks: A A . -> ? A A", "possible positions solve explain"),
        ("blocks: A A .", "positions explain"),
    ] {
        assert_eq!(Vec::from_iter(Question::about(&setup(board)).map(Question::name)).join(" "), expected);
    }
}

#[test]
fn a_task_that_has_no_answer_has_no_key() {
    let key = |task: Task| {
        task.key(&Work::default()).map_or_else(|refusal| refusal.to_string(), |key| key.answer.to_string())
    };
    assert_eq!(key(task("1 2/. 3", Question::Solve)), "1 move at the fewest");
    assert_eq!(key(task("2 1/3 .", Question::Swap)), "for example, swap 2 and 1");
    for (task, cause) in [
        (task("2 1/3 .", Question::Solve), "nobody can solve it"),
        (task("1 2/3 .", Question::Solve), "at its goal already"),
        (Task { within: Some(5), ..task(". 3/2 1", Question::Solve) }, "takes 6 moves at the fewest"),
        (task("1 2/3 .", Question::Swap), "without a swap"),
        (task("4 3 2 1 .", Question::Swap), "No one swap"),
        (task("a a/b .", Question::Inversions), "cannot be asked"),
        (task("2 1/3 . -> 1 ?/? ?", Question::Inversions), "cannot be asked"),
    ] {
        assert!(key(task).contains(cause), "{cause}");
    }
}

#[test]
fn each_name_is_dealt_boards_that_suit_their_questions() {
    let (eight, random, work) = (setup("1 2 3/4 5 6/7 8 ."), &mut seeded(1), &Work::default());
    let mut tasks = deal(&eight, Deal::Mixed, 4, random, work).unwrap();
    tasks.extend(deal(&eight, Deal::Deep(9), 1, random, work).unwrap());
    tasks.push(task("2 1/3 .", Question::Explain));
    let set = Assignment { is_personal: true, ..assignment(tasks) };
    assert_eq!(set.for_student(" ada  LOVELACE", work), set.for_student("Ada Lovelace", work));

    let mut firsts = BTreeSet::new();
    for name in ["Ada", "Bo", "Cy", "Di", "Ed"] {
        let dealt = set.for_student(name, work).unwrap();
        let keys: Vec<String> = dealt.iter().map(|task| task.key(work).unwrap().answer.to_string()).collect();
        assert_eq!(keys[..4].iter().filter(|key| *key == "solvable").count(), 2);
        assert_eq!((&*keys[4], &dealt[5]), ("9 moves at the fewest", &set.tasks[5]));
        firsts.insert(dealt[0].board.clone());

        let mut asking = set.clone();
        (asking.tasks[0].question, asking.tasks[1].question) = (Question::Swap, Question::Solve);
        assert_eq!(
            Assignment { tasks: asking.for_student(name, work).unwrap(), ..asking }.check(work),
            Ok(())
        );
    }
    assert_eq!(firsts.len(), 5);
}
