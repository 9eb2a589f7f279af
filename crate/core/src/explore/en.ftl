## Names of pieces of work, which stand as `$task` in a refusal. `$size` is such as "9,000 positions or more".

task-map = A map of { $size }
task-thorough-test = A thorough test of { $size }
task-checking-walk = Checking a walk through { $size }
task-counting-tests = Counting the tests of { $size }
task-counting-tests-exactly = Counting exactly the tests of { $size }

## Refusals.

explore-far-over-limits = { $task } is far over the limits of time and memory.
explore-over-positions = { $task } is over the limit of { $limit } positions.
explore-over-moves = { $task } is over the limit of { $limit } moves.
# `$time` is such as "600 seconds".
explore-out-of-reach = { $task } cannot be done within the limits of { $time } and { $memory } MiB.
depth-too-far = Going { $moves } moves away is over the limit of { $limit } moves.
test-count-too-long = The count has at least { $digits } digits, over the limit of { $limit } digits.
test-walk-illegal-move = Move { $number } is not legal on this board.

## What long work is doing, shown above its progress.

counting-spanning-trees = Counting spanning trees
counting-digits = Counting digits

## Dealing positions at a given distance from the goal.

task-dealing =
    Dealing { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
depth-too-many-boards = { $count } boards are over the limit of { $limit } dealt at once.
# `$cause` is a whole sentence.
depth-unproven =
    No position was proven to be { $distance ->
        [one] { $distance } move
       *[other] { $distance } moves
    } from the goal. { $cause }
depth-board-too-large = The board is too large to prove a shortest solution.
depth-beyond-farthest =
    No position is { $distance ->
        [one] { $distance } move
       *[other] { $distance } moves
    } from the goal: the farthest is { $farthest ->
        [one] { $farthest } move
       *[other] { $farthest } moves
    } away.
depth-no-reachable-goal = This board has no goal that it can reach.
