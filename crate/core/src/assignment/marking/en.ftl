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

## The headings of the marks' spreadsheet. `$number` is a task's.

marks-csv-name = Name
# How many answers are right.
marks-csv-right = Right
# How many could have been.
marks-csv-out-of = Out of
# `$question` is a label, such as "Count inversions".
marks-csv-question = { $number }. { $question }
marks-csv-answer = { $number }. answer
marks-csv-mistake = { $number }. mistake
# What the student wrote.
marks-csv-words = { $number }. words
