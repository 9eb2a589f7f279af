## The board

# A cell, for screen readers. `$aim` is what the goal wants there.
blocks-cell-piece =
    { $aim ->
        [piece] piece { $piece }, goal of { $wanted }
        [empty] piece { $piece }, must end empty
       *[none] piece { $piece }
    }
blocks-cell-empty =
    { $aim ->
        [piece] empty, goal of { $wanted }
        [empty] empty, must end empty
       *[none] empty
    }
blocks-piece = Piece { $piece }
# Painted in the corner of a cell, so it must be short.
blocks-goal-badge = Goal { $piece }
# The letters are the same in every language.
blocks-notation = Name a piece, then its way: AR2D takes A two cells right and one down. For a car, A+2 is two cells right or down, and A-2 is left or up.

## Building

blocks-held-to-move = Piece { $piece } is held. Choose where this part of it goes.
blocks-held-for-goal = Piece { $piece } is held. Choose where this part of it must end up.
blocks-kept-empty = This cell must now be empty at the end. Choose it again to take that back.
blocks-rules = Rules
blocks-rules-free = Free blocks
blocks-rules-cars = Cars
blocks-cars-rule = A straight piece is a car: it slides only along its length.
blocks-clear = Take all the pieces away
blocks-tool-move = Move
blocks-tool-move-advice =
    { POINTER() ->
        [touch] Drag a piece.
       *[mouse] Drag a piece, or use the arrow keys.
    }
blocks-tool-lift-advice = Drag a piece to lift it to another place.
blocks-tool-draw = Draw
blocks-tool-draw-advice = Drag through cells to draw a piece of any shape.
blocks-tool-join = Join
blocks-tool-join-advice = Drag from one piece to the next to join them.
blocks-tool-split = Split
blocks-tool-split-advice =
    { POINTER() ->
        [touch] Tap or drag over the part of a piece to cut off.
       *[mouse] Click or drag over the part of a piece to cut off.
    }
blocks-tool-erase-advice =
    { POINTER() ->
        [touch] Tap or drag to take pieces and walls away.
       *[mouse] Click or drag to take pieces and walls away.
    }
blocks-tool-goal-advice =
    { POINTER() ->
        [touch] Drag a piece to its goal. Tap a goal to remove it.
       *[mouse] Drag a piece to its goal. Click a goal to remove it.
    }

## Mixing

blocks-mix = Mix the pieces

## The verdict

blocks-solvable = Solvable
blocks-solved = Solved
blocks-impossible = Impossible
blocks-unknown = Not known
blocks-unknown-reason = The search stopped before it had an answer, so there may still be a way.
blocks-no-goal-brief = No goal yet
blocks-no-goal = There is no goal yet.
blocks-set-goal = Say where a piece must end up
blocks-starts-at-goal = The puzzle starts at its goal.
# Follows the length of the shortest way, once the user has made moves.
blocks-from-start = That is from the start.
blocks-change-metric-title = Change how moves are counted
blocks-change-metric = Change

## Reachable positions

blocks-positions = Positions: { $total }.
blocks-alike = Pieces of one shape count as the same, unless the goal names them.

## For puzzle makers

design-title = For puzzle makers
design-brief = make it harder
design-no-goal = Set a goal first.
design-all-move = The shortest way that was found moves every piece.
design-idle-needed =
    A shortest way never moves { OR($unmoved) }. { $count ->
        [one] Even so, the puzzle would change without it.
       *[other] Even so, the puzzle would change without any one.
    }
design-idle-spare = A shortest way never moves { OR($unmoved) }. Take away { OR($removable) }, and the puzzle is just as long.
design-hardest = Find the hardest start
design-hardest-reachable = By sliding
design-hardest-all = In any arrangement
design-hardest-found =
    { $among ->
        [all]
            No arrangement needs more than { $count ->
                [one] { $count } move
               *[other] { $count } moves
            }.
       *[reachable]
            No reachable position needs more than { $count ->
                [one] { $count } move
               *[other] { $count } moves
            }.
    } Pick the board to use it.
design-hardest-none =
    { $among ->
        [all] No arrangement of these pieces leads to the goal.
       *[reachable] No reachable position leads to the goal.
    }
design-change = Change the pieces
design-change-note = For { $seconds } seconds, pieces are added, moved and taken away. The goal stays.
design-harder = Make it harder
design-harder-found =
    The hardest that was found takes { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }. Pick a board to use it.
design-harder-none = No harder puzzle was found in { $seconds } seconds. Another try may find one.
design-find =
    A board that takes { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
design-share = Let others try
design-share-note = They get the puzzle and its par, and no answers.
design-share-copy = Copy a play-only link
design-share-copied = Play-only link copied.
