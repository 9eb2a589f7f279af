## Any assignment

assignment-untitled = Assignment
assignment-task = Task { $number }
assignment-task-count =
    { $count ->
        [one] { $count } task
       *[other] { $count } tasks
    }

## Setting work

set-lead = Add boards, ask a question about each, and send your class one link.
set-title-example = Sliding puzzles, week 1
set-not-stored = This browser will not store your assignments. Get the link of each before you reload or close this page.
set-added =
    { $count ->
        [one] { $count } board added.
       *[other] { $count } boards added.
    }
set-shows-answers = Show students the right answer once they have committed to theirs
set-personal = Deal each student different boards, from their name (boards that you picked stay)
set-bring-back = Bring back task { $number }
set-question = Question
set-most-moves = Most moves
# Stands in the field "Most moves" while there is no limit.
set-any-moves = any
set-words = Your words
set-words-explain = What should they explain?
set-words-optional = Optional
set-no-answer = You read these answers yourself.
set-answer-pending = Working out the answer…
set-redealt = Each student gets another board.
set-move-up = Move up
set-move-down = Move down
set-remove = Remove
set-get-link = Get the link
set-try = Try as a student
set-send = Send “{ $title }”
set-too-large = These boards are too large for a link. Take some out.
set-mark-hand-ins = Mark the hand-ins
set-keep-link = Keep this link: marking needs it, and an edit makes a new one. With no server, nothing stops a student from looking a board up in the laboratory, trying again, or using another name. For an exam, print it.
set-earlier = Your assignments
set-earlier-unsaved = Your assignments, until you close or reload this page
set-keep-and-start = Keep this one, and start another
set-start-another = Start another
set-forget-confirm = Forget “{ $title }”? Its link will still work.
set-edit = Edit

## Adding boards

adding-title = Add boards
adding-from = From
# As one deals cards: at random.
adding-deal = Deal
adding-mine = Mine
adding-paste = Paste
adding-mixed = Half solvable
adding-deep = So many moves deep
adding-deal-now = Deal and add
adding-named = Add { $name }
adding-laboratory = The laboratory's board
adding-mine-note = Boards on your shelf are here too. You can go and build another: this assignment will wait.
adding-paste-field = Boards or their links
adding-line-left-out = Line { $line } is left out. { $reason }
adding-pasted =
    { $count ->
        [one] Add { $count } board
       *[other] Add { $count } boards
    }

## Doing it

doing-none = No assignment
doing-name = Your full name
doing-start = Start
doing-task-count =
    { $count ->
        [one] { $count } task.
       *[other] { $count } tasks.
    }
doing-kept = Your answers stay in this browser until you hand them in. To go on later, type the same name.
doing-personal = Your boards are dealt from your name.
doing-not-stored = This browser will not store your answers. Do not reload before you hand in.
doing-other-student = Not { $name }?
doing-finish = Finish
doing-hand-in = Hand in
doing-unanswered =
    { $count ->
        [one] No answer yet to task { AND($tasks) }.
       *[other] No answer yet to tasks { AND($tasks) }.
    }
doing-send = Send your teacher the link or the file. It holds your name and answers, and nothing is sent for you.
doing-copy-link = Copy my link
doing-link-copied = Your hand-in was copied.
doing-shared-computer = On a shared computer?
doing-wipe = Remove my answers
doing-wipe-confirm = Remove your answers from this computer? Make sure that your teacher has them.
