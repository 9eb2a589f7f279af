# The name of a piece of work, which stands as `$task` in a refusal.
task-solving =
    Solving a board of { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }

## A solution with more than `$limit` moves. If `$by_memory`, that limit is what `$memory` MiB can hold.

solution-found-too-long =
    { $by_memory ->
        [true] This board can be solved, but the solution found is over the limit of { $memory } MiB of memory, which holds { $limit } moves.
       *[false] This board can be solved, but the solution found is over the limit of { $limit } moves.
    }
solution-proven-too-long =
    { $by_memory ->
        [true] This board can be solved, but that takes at least { $need } moves, over the limit of { $memory } MiB of memory, which holds { $limit } moves.
       *[false] This board can be solved, but that takes at least { $need } moves, over the limit of { $limit } moves.
    }
solution-estimated-too-long =
    { $by_memory ->
        [true] This board can be solved, but the solution built here would take an estimated { $need } or more moves, over the limit of { $memory } MiB of memory, which holds { $limit } moves.
       *[false] This board can be solved, but the solution built here would take an estimated { $need } or more moves, over the limit of { $limit } moves.
    }
solution-would-be-too-long = A solution of this board would be over the limit of { $limit } moves.

##

arrangements-need-whole-goal = Looking among all arrangements of tiles needs a goal without free cells.
plain-goal-name-unknown = The goal's name is not known.
