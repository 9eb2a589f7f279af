## What they should do

send-purpose = What should they do?
send-purpose-name =
    { $purpose ->
       *[explore] Explore
        [guess] Guess
        [solve] Solve it
        [handIn] Hand it in
    }
send-purpose-note =
    { $purpose ->
       *[explore] They get the board with its answers, and can slide and ask.
        [guess] A quiz: the answers stay hidden until they have guessed.
        [solve] A challenge, with par and a clock. They are not told if it is impossible.
        [handIn] Homework: they give their name, and send you their answers to mark.
    }
send-subject = Which board
send-subject-name =
    { $subject ->
        [replay] The puzzle, with the moves in the player
       *[puzzle] The puzzle as set
        [position] The position on screen
    }
# Stands in the field “Par” while that is empty.
send-par-later = later
send-photo = Send a small copy of the photo, without its place, time or camera
send-is-solvable = Is it a fair challenge?
send-look-first = Look before you send
send-bring-back =
    { $count ->
        [one] Bring back the last board
       *[other] Bring back the last { $count } boards
    }
send-add-boards = Add boards…
send-add-levels = Add levels…
send-remove = Take out board { $number }

## How it travels

send-way = How should it travel?
send-way-name =
    { $way ->
       *[link] Link
        [frame] Frame
        [paper] Paper
        [figure] Figure
        [text] Text
        [shelf] Shelf
    }
send-with-verdict = Verdict
send-with-meter = Parity meter, with Swap
send-open-sheet = Open the sheet and its key, to print
send-edit-questions = Edit the questions

## Adding boards

adding-title = Add boards
adding-from = Add from
# As one deals cards: at random.
adding-mixed = Dealt, half solvable
adding-deep = Dealt, to solve
adding-mine = My boards
adding-paste = A pasted list
adding-first-depth = From moves
adding-last-depth = To moves
adding-deal-now = Deal and add
adding-named = Add { $name }
adding-laboratory = The laboratory's board
adding-mine-note = Boards on your shelf are here too.
adding-paste-field = Boards or their links
adding-line-left-out = Line { $line } is left out. { $reason }
adding-task-link = It is the link to a task, whose answer stays hidden.
adding-pasted =
    { $count ->
        [one] Add { $count } board
       *[other] Add { $count } boards
    }
