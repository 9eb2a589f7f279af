## The card of any task: in a lesson, a quiz, an assignment or a challenge

task-region = Your turn
task-goal-picture = Goal: { $goal }
task-steps = Steps
# $name is a step's, such as “Task 2”.
task-step-done = { $name }, done
task-your-answer = Your answer
task-your-reason = Your reason (optional)
task-check = Check
task-whole-number = Type one whole number, in digits.
task-take-back = Undo, or start again.
task-about-given-board = The question is about the board as it was given.

# For screen readers, of a tile.
aid-out-of-place = out of place

## Reading a lesson aloud

aloud-start = Read aloud
aloud-stop = Stop reading
aloud-failed = This device's voice could not read the lesson.

## Giving up

task-give-up = Give up
task-give-up-warning = You will see the answer, and the summary will say that you gave up.
task-give-up-step = You will get the hints, and can still finish the step. Your teacher will see that you gave up on it.
task-gave-up = You gave up on this one.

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
