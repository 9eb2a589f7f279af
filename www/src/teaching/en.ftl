## The tabs of the teaching pages

teach-tabs = Learn and teach
# A verb: to grade homework.
teach-tab-mark = Mark
teach-tab-worksheet = Worksheet

## Dealing boards

plan-own = The board in the laboratory
plan-count = How many

## A challenge. Par is the number of moves to beat.

challenge-untitled = Can you solve it?
challenge-par = Par
challenge-time = Time
challenge-solved =
    { $count ->
        [one] Solved in { $count } move and { $time }.
       *[other] Solved in { $count } moves and { $time }.
    }
challenge-replay =
    { $count ->
        [one] Solved in { $count } move and { $time }: { $link }
       *[other] Solved in { $count } moves and { $time }: { $link }
    }
challenge-at-par = That is par!
challenge-over-par = That is { $count } over par.
challenge-under-par = That is { $count } under par.
challenge-copy-replay = Copy my replay
challenge-replay-copied = Your replay was copied.
challenge-play-again = Play again
challenge-clock-waits = The clock starts with your first move.

## A quiz

quiz-another = Another board
quiz-leave = Leave the quiz
quiz-summary = Summary for your teacher: { $right } of { $count } right
quiz-report-head = slidelab quiz: { $right } of { $count } right
quiz-report-guess =
    { $right ->
        [true] { $number }. { $board }: said { $answer } (right).
       *[false] { $number }. { $board }: said { $answer } (wrong).
    }
quiz-report-reason = Reason: { $words }
