marks-title = Mark “{ $title }”
marks-lead = Hand-ins add up here, however they come. They stay in this browser.
marks-field = Hand-ins
marks-field-example = Paste links, a chat or a column
# These two name where a hand-in came from.
marks-pasted = Pasted text
marks-opened-link = Opened link
marks-add-files = Add files…
marks-added =
    { $count ->
        [one] Added { $count } hand-in.
       *[other] Added { $count } hand-ins.
    }
marks-doubled = Here already, and marked once: { NAMES($names) }.
marks-unsaved = This browser is not saving the marking, so a reload would lose your latest changes. Save the marks as a file before you leave.
marks-problems = Problems
marks-dismiss = Dismiss

## Whoever has not said that they are the teacher sees only this.

marks-link-title = A hand-in from { $name }
marks-link-lead = Marks and answers are for the teacher.
marks-link-for-student = If this is your work, send this link to your teacher. Opening it does not hand it in.
marks-link-cut =
    { $named ->
        [true] The hand-in from { $name } is cut short or damaged, or comes from a later slidelab. The whole link is needed.
       *[false] This hand-in is cut short or damaged, or comes from a later slidelab. The whole link is needed.
    }
marks-link-add = I am the teacher: add it to my marking
marks-link-teacher = I am the teacher: show the marks

## Piles

marks-assignment = Assignment
marks-pile =
    { $count ->
        [one] { $title } ({ $count } hand-in)
       *[other] { $title } ({ $count } hand-ins)
    }
marks-unknown-assignment = Unknown assignment
marks-needs-link =
    { $count ->
        [one] { $count } hand-in is waiting. Paste the assignment's own link here too: the one that the students were sent.
       *[other] { $count } hand-ins are waiting. Paste the assignment's own link here too: the one that the students were sent.
    }
marks-about-assignment = This assignment
marks-open-assignment = Open the assignment
marks-forget = Forget its hand-ins and marks
# `$name` is an assignment's or a student's.
marks-forgotten = “{ $name }” has been removed from the marking.
marks-undo = Undo

## The class list

class-title = Class list
class-count =
    { $count ->
        [0] See who has not handed in
        [one] { $count } student
       *[other] { $count } students
    }
class-unread = Cannot be read
class-field = Names, one to a line, or your gradebook's table
class-choose-file = Choose a file…
class-remembered = It is used for your next assignment too.
class-passed-over = Not taken for students: { SERIES($lines) }

## The table

marks-hand-in-count =
    { $count ->
        [one] { $count } hand-in
       *[other] { $count } hand-ins
    }
marks-handed-in = { $count } of { $pupils } handed in
marks-missing = <b>Not handed in:</b> { NAMES($names) }
marks-add-paper = Mark work on paper…
marks-on-paper = on paper
marks-save-excel = Save for Excel
marks-file-name = { $title } marks
marks-excel-name = { $title } marks for Excel
marks-table = Marks
marks-total = Total
marks-score = { $right } of { $count }
# Under a total that lacks a written answer's score.
marks-so-far = so far
marks-see-below = see below
marks-blank = no answer
marks-overruled = overruled
marks-overrule =
    { $isRuled ->
        [true] { $name }, task { $number }: overruled. Put the mark back
       *[false]
            { $isRight ->
                [true] { $name }, task { $number }: right. Count it as wrong
               *[false] { $name }, task { $number }: not right. Count it as right
            }
    }
marks-table-note = Press a ✓, ✕ or – to change that mark. An answer opens its board, with a replay if the task was only to slide.
marks-left-out =
    { $count ->
        [one] Task { AND($tasks) } is written. It joins the total once you have scored somebody's answer.
       *[other] Tasks { AND($tasks) } are written. Each joins the total once you have scored somebody's answer.
    }
# The title of a student's answer on its board. `$question` is a label, such as "Count inversions".
marks-replay = { $name }, task { $number }: { $question }
marks-again = <b>{ $name }</b> has handed in again. The earlier work, which you have marked, still counts.
marks-count-new = Count the new one
marks-keep-earlier = Keep the earlier one
marks-not-counted = not counted
marks-not-matched = not matched
marks-count-this = Count this hand-in
marks-remove = Remove this hand-in
marks-whose = Who is “{ $name }”?
marks-choose = Choose…
marks-is-it = Is “{ $name }” <b>{ $pupil }</b>?
marks-yes = Yes
marks-somebody-else = Somebody else…
marks-nobody = Nobody on the list
marks-mistakes = Possible mistakes
marks-mistake = <b>Task { $task }: { $mistake }</b> { NAMES($names) }

## Written answers

marks-written-for = Written for task { $number }
marks-written = <b>{ $name }:</b> { $words }
marks-written-on-paper = <b>{ $name }</b> (on paper)
marks-worth = Worth
marks-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
marks-points-for = Points for { $name }, task { $number }
