use super::{
    super::tests::{handed_in, marked, words},
    class::Class,
    *,
};
use crate::{
    Id,
    assignment::{Question, Task},
};

fn task(board: &str, question: Question) -> Task {
    Task { board: board.into(), question, ..Task::default() }
}

fn assignment(tasks: Vec<Task>) -> Assignment {
    let code = Assignment { title: "Parity".into(), tasks, ..Assignment::default() }.code().unwrap();
    Assignment::read(&format!("#set={code}")).unwrap()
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
        marked(&set, &[&ada, &cut[..cut.len() - 9], &ada, &rest.join("\n"), "#handin=9AAAA"].join("\n"));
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
    assert_eq!(rows[..2], ["=1+1,0,1,,,,,", "Ada,1,1,1,impossible,,,Another hand-in counts."]);
    assert!(rows[2].starts_with("ADA (2),0,1,0,solvable,") && rows[2].ends_with("Handed in twice."));
    assert_eq!(words(marked(&set, "hello").problems), ["Chat holds no hand-in."]);
    let sent_again = [&cut[..cut.len() - 9], &cut];
    assert_eq!(marked(&set, &sent_again.join("\n")).problems, []);
    assert_eq!(marked(&set, &[sent_again[1], sent_again[0]].join("\n")).problems.len(), 1);
}

#[test]
fn whatever_is_left_of_a_link_is_marked_or_named() {
    let set = assignment(vec![task("2 1/3 .", Question::Possible)]);
    let link = handed_in(&set, "Zoë ???>>>???>>>", &["no"]);
    let code = &link["#handin=".len()..];
    assert!(code.contains('-') && code.contains('_'));
    let source = format!("Here: https://example.org/{link} thanks").replace('=', "=3D");
    let mailed = (5..76).map(|width| {
        let lines = source.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
        Vec::from_iter(lines).join("=\r\n")
    });
    let spelt = [
        "*handin=",
        "-23handin-3D",
        "%2523handin=",
        "%2523handin%253D",
        "#handin=3D",
        "#handin\\u003d",
        " handin=",
    ];
    let escaped = format!("_-23handin-3D{}&d=Dw", code.replace('-', "-2D").replace('_', "-5F"));
    for text in spelt.map(|key| format!("example.org/{key}{code}")).into_iter().chain([escaped]).chain(mailed)
    {
        let Marking { students, problems, .. } = marked(&set, &text);
        assert_eq!((students.len(), problems), (1, vec![]), "{text}");
    }
    for cut in ["#hand…", "#handin", "#handin=", &format!("{}[…]{}", &link[..20], &link[50..])] {
        let problems = marked(&set, &format!("{link}\nhttps://example.org/{cut}")).problems;
        assert_eq!(Vec::from_iter(problems.iter().map(Fact::id)), [Id::MARKING_DAMAGED], "{cut}");
    }
    for prose in
        ["Put your #handin in the tray", "handin=1", "https://example.org/#handing-in", "x/#handbook"]
    {
        assert!(!crate::text::has_hand_in(prose), "{prose}");
    }
}

#[test]
fn a_saved_mail_is_marked_however_its_parts_are_encoded() {
    use base64::{Engine, engine::general_purpose::STANDARD};
    let set = assignment(vec![task("2 1/3 .", Question::Possible)]);
    let letter = |name| format!("Grüße\r\nhttps://example.org/{}\r\nBye", handed_in(&set, name, &["no"]));
    let part = |text: &str| {
        let digits = STANDARD.encode(text);
        let lines = Vec::from_iter(digits.as_bytes().chunks(76).map(|line| str::from_utf8(line).unwrap()));
        format!(
            "Content-transfer-encoding: base64\r\nContent-Type: text/plain\r\n\r\n{}\r\n",
            lines.join("\r\n")
        )
    };
    let parted = letter("Di").replace('=', "=3D").replace("#ha", "#ha=\r\n");
    let parts = [part(&letter("Ada")), part(&part(&letter("Bo"))), part("No link"), parted];
    assert_eq!(parts.each_ref().map(|part| crate::text::has_hand_in(part)), [true, true, false, true]);
    let Marking { students, problems, .. } = marked(&set, &parts.join("--next\r\n"));
    assert_eq!(
        (Vec::from_iter(students.iter().map(|it| &*it.name)), problems),
        (vec!["Ada", "Bo", "Di"], vec![])
    );

    let cut = marked(&set, &parts[0][..parts[0].len() - 31]).problems;
    assert_eq!(Vec::from_iter(cut.iter().map(Fact::id)), [Id::MARKING_DAMAGED]);
    assert_eq!(words(marked(&set, &parts[2]).problems), ["Chat holds no hand-in."]);
}

#[test]
fn texts_are_sorted_into_piles_without_their_other_words() {
    let set = assignment(vec![task("2 1/3 .", Question::Possible)]);
    let other = Assignment { title: "Other".into(), ..set.clone() };
    let [ada, bo, cy] =
        [(&set, "Ada"), (&set, "Bo"), (&other, "Cy")].map(|(set, name)| handed_in(set, name, &["no"]));
    let sorted = sort(&[("Chat".into(), format!("{ada} my secret\n{bo}\n{cy}"))], None).unwrap();
    assert_eq!(sorted.pile, Some(set.id().unwrap().to_string()));
    assert!(ada.starts_with(&sorted.hand_ins[0].link));
    assert_eq!(marked(&set, &sorted.hand_ins[0].link).students, marked(&set, &ada).students);
    assert_eq!(
        Vec::from_iter(sorted.strays.iter().map(|it| (it.cause, &*it.name))),
        [(StrayCause::OtherAssignment, "Cy")]
    );
}

#[test]
fn a_class_list_is_read_as_teachers_have_it() {
    let both = "Ada Lovelace|Bo Li";
    for (text, pupils) in [
        ("Ada Lovelace\n\nBo Li\n", both),
        ("Class 9B\nName\nAda Lovelace\nBo Li", both),
        ("9B maths\n\n1. Ada Lovelace\n2. Bo Li\nTotal: 2", both),
        ("- Ada Lovelace <ada@x.org>\n- Bo Li <bo@x.org>", both),
        ("Year 9;;\n;;\nID;Last name;First name\n007;Lovelace;Ada\n;;\n008;Li;Bo", both),
        ("Name\tVorname\tKlasse\nLovelace\tAda\t9b\nLi\tBo\t9b", both),
        ("Nombre,Apellidos\nAda,Lovelace\nBo,Li", both),
        ("Student ID,Parent name,Student name\n1,Ann Byron,Ada Lovelace\n2,Cy Li,Bo Li", both),
        ("007,Ada,Lovelace,ada@x.org\n008,Bo,Li,bo@x.org", both),
        ("Numer;Uczeń\n107;Ada Lovelace\n108;Bo Li", both),
        ("| Name | Email |\n|---|---|\n| Ada Lovelace | a@x.org |\n| Bo Li | |", both),
        ("Lovelace, Ada\nLi, Bo", "Lovelace, Ada|Li, Bo"),
        ("Student,ID\n  Points Possible,\n\"Lovelace, Ada\",7\n\"Li, Bo\",8", "Lovelace, Ada|Li, Bo"),
        ("Ada, Bo, Cy", "Ada|Bo|Cy"),
        ("Name,ID\nSam,17\nSam,18", "Sam (17)|Sam (18)"),
        ("Sam\nSam\nSam (2)", "Sam|Sam (3)|Sam (2)"),
        ("ada@x.org\nbo@x.org", "ada@x.org|bo@x.org"),
        ("Ada\nJo List\nBo", "Ada|Jo List|Bo"),
        (
            "Apellido 1;Apellido 2;Nombre;NIA\nMuñoz;de la Peña;María José;3\nGil;;Ana;4",
            "María José Muñoz de la Peña|Ana Gil",
        ),
        ("Nombre,Primer apellido,Segundo apellido\nAna,Gil,Gil", "Ana Gil Gil"),
        ("First name,Last name,Legal last name\nAda,Lovelace,King\nBo,Li,Li", "Ada Lovelace|Bo Li"),
        ("Alumno/a\nGil Ruiz, Ana\nPérez Sanz, Luis", "Gil Ruiz, Ana|Pérez Sanz, Luis"),
        ("Schüler*innen\nAda Roth\nBo Kern", "Ada Roth|Bo Kern"),
        ("张三、李四、王五", "张三|李四|王五"),
        ("三班名单\n学号，学生姓名\n2301，张三\n2302，李四", "张三|李四"),
        ("1、张三\n2、李四", "张三|李四"),
        ("一組名簿\n山田\u{3000}太郎\n鈴木\u{3000}花子", "山田 太郎|鈴木 花子"),
        ("出席番号,生徒氏名\n1,山田 太郎\n2,鈴木 花子", "山田 太郎|鈴木 花子"),
        ("Turma B\nNome do aluno\nAna Souza\nJoão Lima", "Ana Souza|João Lima"),
        ("Nom de l’élève;Classe\nZoé Martin;4B\nLéo Petit;4B", "Zoé Martin|Léo Petit"),
        (" \n", ""),
    ] {
        assert_eq!(roll(text).unwrap().pupils.join("|"), pupils, "{text}");
    }
    assert_eq!(roll("Class 9B\nAda\nBo").unwrap().passed_over, ["Class 9B"]);
    assert!(roll("Name,ID\nLovelace, Ada,7").unwrap_err().to_string().contains('2'));
    assert_eq!(roll("Name").unwrap_err().fact().id(), Id::CLASS_WITHOUT_NAMES);
}

#[test]
fn a_name_is_matched_only_where_that_is_certain() {
    let list = "Name;ID;Email\nO'Neil, Zoë;007;zoe@x.org\nSam Lee;8;\nSam Roy;9;\nŁukasz Groß;10;\n山田 太郎;11;\nJosé;12;\nJose;13;\nMüller, Jürgen;14;";
    let class = Class::read(list).unwrap();
    for (typed, found) in [
        ("zoe  ONEIL", Ok(0)),
        ("Zoe O Neil", Ok(0)),
        ("007", Ok(0)),
        ("Zoe@X.org", Ok(0)),
        ("lee sam", Ok(1)),
        ("SamLee", Ok(1)),
        ("lukasz gross", Ok(3)),
        ("Juergen Mueller", Ok(7)),
        ("山田太郎", Ok(4)),
        ("7", Err(vec![0])),
        ("Zoe", Err(vec![0])),
        ("Sam", Err(vec![1, 2])),
        ("Sam R", Err(vec![2])),
        ("Lukas Gross", Err(vec![3])),
        ("Jose", Err(vec![5, 6])),
        ("Mallory", Err(vec![])),
        ("?", Err(vec![])),
    ] {
        assert_eq!(class.find(typed), found, "{typed}");
    }
}

#[test]
fn no_two_rows_share_a_name() {
    let set = assignment(vec![task("2 1/3 .", Question::Possible)]);
    let all =
        [("Sam", "no"), ("Sam", "yes"), ("Sam (2)", "no")].map(|(name, it)| handed_in(&set, name, &[it]));
    let students = marked(&set, &all.join("\n")).students;
    let rows = Vec::from_iter(students.iter().map(|it| (&*it.name, it.is_counted)));
    assert_eq!(rows, [("Sam", false), ("Sam (3)", true), ("Sam (2)", true)]);
}
