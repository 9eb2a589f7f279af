## Problems in marking. `$source` names a file or a pasted text. `$named` says whether the student's `$name` is known.

marking-too-many = At most { $most } hand-ins are marked at once.
marking-none-in-source = { $source } holds no hand-in.
marking-other-boards = { $name } answered other boards than this name is dealt.
marking-damaged =
    { $named ->
        [true] { $source }, line { $line }: the hand-in from { $name } is cut short or damaged. Ask for the whole link again.
       *[false] { $source }, line { $line }: a hand-in is cut short or damaged. Ask for the whole link again.
    }
marking-from-later-version = { $source }, line { $line }: a hand-in comes from a later slidelab. Reload the page, or update it.
marking-other-assignment = { $source }, line { $line }: the hand-in from { $name } is for another assignment, or for this one before an edit.
marking-twice = { $source }, line { $line }: the hand-in from { $name } is there twice, and is marked once.
# `$renamed` is such as "Sam (2)".
marking-differs = { $source }, line { $line }: the hand-in from { $name } differs from an earlier one, and is marked as “{ $renamed }”.
marking-empty-row = { $source }, line { $line }: the row has no hand-in.
marking-empty-row-of = { $source }, line { $line }: the row of { $name } has no hand-in.
marking-not-listed = “{ $name }” is not on the class list.
marking-doubtful = “{ $name }” may be { OR($pupils) }. Say whose hand-in it is.

## The class list, and the teacher's rulings.

class-too-large = A class list has at most { $most } rows.
class-without-names = The class list has no names. Put one on each line, or head their column “Name”.
ruling-no-such-task = A worth is given for task “{ $task }”, but the tasks are numbered from 1 to { $count }.
ruling-too-many-points = A task is worth at most { $most } points.
ruling-over-worth = { $name } was given { $points } points for task { $task }, and gets the { $worth } that it is worth.
# `$choice` is one that a lesson offers.
marks-picked = First wrong answer: “{ $choice }”
marks-gave-up = gave up
marks-unscored =
    { $count ->
        [one] { $count } written answer has no score yet.
       *[other] { $count } written answers have no score yet.
    }

## The headings of the marks' spreadsheet. `$number` is a task's.

marks-csv-name = Name
# Of a class list that has no headings.
marks-csv-column = Column { $number }
# The points: one for each right answer, unless the teacher says otherwise.
marks-csv-right = Right
# How many could have been.
marks-csv-out-of = Out of
# `$question` is a label, such as "Count inversions".
marks-csv-question = { $number }. { $question }
marks-csv-answer = { $number }. answer
marks-csv-mistake = { $number }. mistake
# What the student wrote.
marks-csv-words = { $number }. words
marks-csv-note = Note
marks-csv-missing = Not handed in.
marks-csv-not-listed = Not matched to the class list.
marks-csv-not-counted = Another hand-in counts.
marks-csv-on-paper = On paper.
marks-csv-several =
    { $count ->
        [2] Handed in twice.
       *[other] Handed in { $count } times.
    }
marks-csv-overruled = Overruled: { SERIES($tasks) }.
