marks-title = Mark “{ $title }”
marks-lead = Paste the hand-ins all at once, or drop their files. Names stay in this browser.
marks-field = Hand-ins
marks-field-example = A whole chat, a column of a spreadsheet, or just the links
marks-pasted = Pasted text
marks-add-files = Add files…
marks-file-count =
    { $count ->
        [one] { $count } file
       *[other] { $count } files
    }
marks-another = Mark another assignment
marks-open-assignment = Open the assignment
marks-needs-link = Paste the assignment's own link here too: the one that the students were sent.
marks-file-name = { $title } marks
marks-problems = Problems
marks-hand-in-count =
    { $count ->
        [one] { $count } hand-in
       *[other] { $count } hand-ins
    }
marks-table = Marks
# Heads the number of right answers.
marks-right = Right
marks-score = { $right } of { $count }
marks-see-below = see below
marks-blank = no answer
marks-replay-note = An answer opens its board, with the student's moves to replay.
marks-mistakes = Usual mistakes that fit the wrong answers
marks-mistake = <b>Task { $task }: { $mistake }</b> { SERIES($names) }
marks-written-for = Written for task { $number }
marks-written = <b>{ $name }:</b> { $words }
