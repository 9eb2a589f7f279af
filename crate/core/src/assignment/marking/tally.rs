//! From marked hand-ins to a class's rows: whose each one is, which counts, and its points after any ruling.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Marker, Marking, Rulings, Scored, Source, Student, Teacher, UsualMistake,
    class::Class,
    names::Namer,
    sheet::Sheet,
    sort::{self, Placed},
};
use crate::{
    Error, Fact, Result, Work,
    assignment::{Assignment, Mark, Outcome, Question, Task, find::Whole, folded},
    fact,
    order::Order,
};

const MOST_POINTS: usize = 100;

/// In the keys of work on paper, in place of a checksum.
const PAPER: &str = "paper";

/// A marked hand-in, and its place among all that was gathered.
struct Entry<'a> {
    place: usize,
    /// Nothing for work on paper.
    placed: Option<&'a Placed>,
    student: Student,
}

/// Whose hand-ins they are: a row of the class list, or else a folded name.
type Owner = std::result::Result<usize, String>;

/// Each with the place of what it is about, and whether a student's row shows it too.
type Problems = Vec<(usize, Fact, bool)>;

impl Marker {
    /// [`mark_all`], which is quick for the hand-ins that it has marked before.
    pub fn mark_all(
        &mut self,
        assignment: &Assignment,
        sources: &[Source],
        teacher: &Teacher,
        work: &Work,
    ) -> Result<Marking> {
        let Teacher { class_list, rulings, words } = teacher;
        let (class, id) = (Class::read(class_list)?, assignment.id()?.to_string());
        let (worth, gathered) = (worth(assignment, rulings)?, sort::gather(sources)?);
        let (mut by_owner, mut problems) = (BTreeMap::<Owner, Vec<Entry>>::new(), Problems::new());
        for (at, pupil) in class.pupils.iter().enumerate().filter(|(_, it)| rulings.paper.contains(&it.name))
        {
            let (name, marks) = (&pupil.name, assignment.tasks.iter().map(on_paper).collect());
            let student = scored(name, None, marks, &worth, teacher, &mut |it| problems.push((0, it, false)));
            by_owner.insert(Ok(at), vec![Entry { place: 0, placed: None, student }]);
        }
        for (place, item) in gathered.iter().enumerate() {
            work.checkpoint(fact!(Marking), place as f64 / gathered.len() as f64)?;
            let mut note = |problem| problems.push((place, problem, false));
            let placed = match item.as_ref().map(|placed| (placed, placed.stray_for(&id))) {
                Ok((placed, None)) => placed,
                Ok((_, Some(ref stray))) | Err(&ref stray) => {
                    note(stray.fact());
                    continue;
                }
            };
            let Placed { source, line, name, whole } = placed;
            if by_owner.values().flatten().any(|known| known.student.key == whole.key) {
                note(fact!(MarkingTwice { source, line: *line, name }));
            } else if let Some(marks) = self.marks(assignment, name, whole, work)? {
                let (owner, maybe) = owner(placed, &class, rulings);
                let student =
                    Student { maybe, ..scored(name, Some(whole), marks, &worth, teacher, &mut note) };
                by_owner.entry(owner).or_default().push(Entry { place, placed: Some(placed), student });
            } else {
                note(fact!(MarkingOtherBoards { name }));
            }
        }

        let is_missing = |(at, _): &(usize, _)| !by_owner.contains_key(&Ok(*at));
        let missing =
            class.pupils.iter().enumerate().filter(is_missing).map(|(_, it)| it.name.clone()).collect();
        let students = named(by_owner, &class, rulings, &mut problems);
        let counts = |&task: &usize| {
            assignment.tasks[task].question != Question::Explain
                || rulings.worth.contains_key(&(task + 1).to_string())
                || students.iter().any(|student| student.marks[task].is_ruled)
        };
        let (counting, left_out): (Vec<_>, Vec<_>) = (0..worth.len()).partition(counts);

        problems.order_by_key(|(place, ..)| *place);
        let marking = Marking {
            questions: assignment.each(|task| match task.step.as_ref().and_then(|step| words.get(step)) {
                Some(text) => Ok(fact!(Verbatim { text })),
                None => Ok(task.wording()?.label),
            })?,
            out_of: counting.iter().map(|&task| worth[task]).sum(),
            left_out: left_out.iter().map(|task| task + 1).collect(),
            mistakes: usual_mistakes(&students),
            unseen: problems.iter().filter(|(.., is_shown)| !is_shown).map(|it| it.1.clone()).collect(),
            problems: problems.into_iter().map(|(_, problem, _)| problem).collect(),
            worth,
            students,
            missing,
            passed_over: class.passed_over.clone(),
            ..Marking::default()
        };
        let sheet = Sheet::of(&marking, &class);
        Ok(Marking { csv: sheet.csv(), excel: sheet.excel(), table: sheet.table(), ..marking })
    }
}

fn worth(assignment: &Assignment, rulings: &Rulings) -> Result<Vec<usize>> {
    let mut worth = vec![1; assignment.tasks.len()];
    for (task, &points) in &rulings.worth {
        let at = (0..worth.len()).find(|at| (at + 1).to_string() == *task);
        let at = at.ok_or_else(|| Error::Input(fact!(RulingNoSuchTask { task, count: worth.len() })))?;
        if points > MOST_POINTS {
            return Err(Error::Limit(fact!(RulingTooManyPoints { most: MOST_POINTS })));
        }
        worth[at] = points;
    }
    Ok(worth)
}

/// Gives [`Student::maybe`] too. A ruling that names somebody who has left the list no longer settles anything.
fn owner(placed: &Placed, class: &Class, rulings: &Rulings) -> (Owner, Option<Vec<String>>) {
    let (name, found) = (folded(&placed.name), class.find(&placed.name));
    // What was said of one hand-in holds for others under its name, unless that name may be several pupils'.
    let is_namesake = |key: &str| key.rsplit_once('/').is_some_and(|(signed, _)| signed == name);
    let said = BTreeSet::from_iter(rulings.pupils.iter().filter(|it| is_namesake(it.0)).map(|it| it.1));
    let holds = said.len() == 1 && found.as_ref().is_err_and(|maybe| maybe.len() < 2);
    let ruled = rulings.pupils.get(&placed.whole.key).or(said.first().copied().filter(|_| holds));
    let nobody = Err(name);
    if class.pupils.is_empty() || ruled.is_some_and(String::is_empty) {
        return (nobody, None);
    }
    let ruled = class.pupils.iter().position(|pupil| Some(&pupil.name) == ruled);
    match ruled.map_or(found, Ok) {
        Ok(at) => (Ok(at), None),
        Err(maybe) => (nobody, Some(maybe.into_iter().map(|at| class.pupils[at].name.clone()).collect())),
    }
}

fn on_paper(task: &Task) -> Mark {
    Mark {
        outcome: if task.question == Question::Explain { Outcome::Written } else { Outcome::Blank },
        answer: fact!(Verbatim { text: "" }),
        words: String::new(),
        mistake: None,
        feedback: None,
        link: task.board.clone(),
        slip: None,
    }
}

/// With no hand-in, the work is on paper.
fn scored(
    name: &str,
    whole: Option<&Whole>,
    marks: Vec<Mark>,
    worth: &[usize],
    Teacher { rulings, words, .. }: &Teacher,
    note: &mut dyn FnMut(Fact),
) -> Student {
    let score = |(at, mut mark): (usize, Mark)| {
        let (task, worth) = (at + 1, worth[at]);
        let sum = whole.map_or(PAPER.into(), |whole| format!("{:08x}", whole.sums.get(at).unwrap_or(&0)));
        let key = format!("{}/{task}/{sum}", folded(name));
        let ruled = rulings.points.get(&key).copied();
        let picked = mark.slip.as_ref().and_then(|slip| words.get(slip));
        // The teacher's own points take the place of our guess at what went wrong.
        mark.mistake =
            picked.map(|choice| fact!(MarksPicked { choice })).or(mark.mistake).filter(|_| ruled.is_none());
        if let Some(points) = ruled.filter(|&points| points > worth) {
            note(fact!(RulingOverWorth { name, task, points, worth }));
        }
        let own = match mark.outcome {
            Outcome::Right => Some(worth),
            Outcome::Wrong | Outcome::GaveUp => Some(0),
            Outcome::Blank | Outcome::Written => None,
        };
        let points = ruled.map(|it| it.min(worth));
        let shown = points.map_or(mark.outcome, |it| if it > 0 { Outcome::Right } else { Outcome::Wrong });
        Scored { mark, key, points: points.or(own), is_ruled: ruled.is_some(), shown }
    };
    let marks = Vec::from_iter(marks.into_iter().enumerate().map(score));
    let waits =
        |&(mark, &worth): &(&Scored, &usize)| mark.outcome == Outcome::Written && !mark.is_ruled && worth > 0;
    Student {
        name: name.into(),
        signed: name.into(),
        key: whole.map_or_else(|| format!("{}/{PAPER}", folded(name)), |whole| whole.key.clone()),
        pupil: None,
        maybe: None,
        is_counted: false,
        others: Vec::new(),
        is_waiting: false,
        is_on_paper: whole.is_none(),
        right: marks.iter().filter_map(|mark| mark.points).sum(),
        unscored: marks.iter().zip(worth).filter(waits).count(),
        marks,
    }
}

/// Which of one owner's hand-ins counts: the teacher's pick, or else the latest that loses none of the teacher's points.
fn counted(entries: &[Entry], rulings: &Rulings) -> usize {
    let picked =
        rulings.counted.iter().rev().find_map(|key| entries.iter().position(|it| it.student.key == *key));
    let marks = |at: usize| &entries[at].student.marks;
    let loses =
        |old, new| marks(old).iter().zip(marks(new)).any(|(old, new)| old.is_ruled && old.key != new.key);
    picked.unwrap_or_else(|| (1..entries.len()).fold(0, |old, new| if loses(old, new) { old } else { new }))
}

/// Picks the hand-in that counts for each owner, and gives every one a name of its own.
fn named(
    by_owner: BTreeMap<Owner, Vec<Entry>>,
    class: &Class,
    rulings: &Rulings,
    problems: &mut Problems,
) -> Vec<Student> {
    let signed = by_owner.values().flatten().map(|entry| &entry.student.signed);
    let mut namer = Namer::new(class.pupils.iter().map(|pupil| &pupil.name).chain(signed));
    // A pupil's name is only ever on the hand-in that counts for them. Their others are numbered as they came.
    class.pupils.iter().for_each(|pupil| drop(namer.name(&pupil.name)));
    let mut students = Vec::new();
    for (owner, entries) in by_owner {
        let pupil = owner.ok().map(|at| &class.pupils[at].name);
        let counted = counted(&entries, rulings);
        let keys = Vec::from_iter(entries.iter().map(|entry| entry.student.key.clone()));
        let first = students.len();
        for (at, Entry { place, placed, student }) in entries.into_iter().enumerate() {
            let (is_counted, signed) = (at == counted, &student.signed);
            let name = match pupil {
                Some(pupil) if is_counted => pupil.clone(),
                Some(pupil) => namer.name(&format!("{pupil} ({})", at + 1)),
                None => namer.name(signed),
            };
            let differs = placed.filter(|_| at > 0).map(|Placed { source, line, .. }| {
                fact!(MarkingDiffers { source, line: *line, name: signed, renamed: &name })
            });
            let others = keys.iter().filter(|&key| *key != student.key).cloned().collect();
            let is_waiting = at > counted && !rulings.counted.contains(&student.key);
            let doubt = student.maybe.clone().map(|pupils| match pupils.is_empty() {
                true => fact!(MarkingNotListed { name: &name }),
                false => fact!(MarkingDoubtful { name: &name, pupils }),
            });
            problems.extend([differs, doubt].into_iter().flatten().map(|problem| (place, problem, true)));
            students.push(Student { name, pupil: pupil.cloned(), is_counted, others, is_waiting, ..student });
        }
        students[first..].order_by_key(|student| pupil.is_some() && !student.is_counted);
    }
    students
}

fn usual_mistakes(students: &[Student]) -> Vec<UsualMistake> {
    let mut all: Vec<UsualMistake> = Vec::new();
    // Without a list, two hand-ins under one name may be two students'.
    for student in students.iter().filter(|student| student.is_counted || student.pupil.is_none()) {
        for (task, mark) in (1..).zip(&student.marks) {
            let Some(mistake) = &mark.mistake else { continue };
            let name = student.name.clone();
            match all.iter_mut().find(|usual| usual.task == task && usual.mistake == *mistake) {
                Some(usual) => usual.names.push(name),
                None => all.push(UsualMistake { task, mistake: mistake.clone(), names: vec![name] }),
            }
        }
    }
    all.order_by_key(|usual| (std::cmp::Reverse(usual.names.len()), usual.task));
    all
}
