## The card of any task: in a lesson, a quiz, an assignment or a challenge

task-region = Your turn
task-goal-picture = Goal: { $goal }
task-steps = Steps
# $name is a step's, such as “Task 2”.
task-step-done = { $name }, done
task-your-answer = Your answer
task-your-reason = Your reason (optional)
task-check = Check my answer
task-take-back = Undo, or start again.
task-about-given-board = The question is about the board as it was given.

## An answer that is being made on the board

task-moves-so-far =
    { $count ->
        [one] { $count } move so far.
       *[other] { $count } moves so far.
    }
task-at-goal =
    { $count ->
        [one] At the goal in { $count } move.
       *[other] At the goal in { $count } moves.
    }
task-too-many-moves = { $count } moves: more than { $within }.
task-no-swap = No swap yet.
task-your-swap = Your swap: { $first } and { $second }.
task-one-swap-only = Make just one swap, of two tiles.

## A checked answer. $answer is a short label, such as “impossible”, “7” or “23 moves”.

task-you-said =
    { $right ->
        [true] <lead>Right:</lead> you said { $answer }.
       *[false] <lead>Not this time:</lead> you said { $answer }.
    }
task-you-made =
    { $right ->
        [true] <lead>Right:</lead> you made { $answer }.
       *[false] <lead>Not this time:</lead> you made { $answer }.
    }
