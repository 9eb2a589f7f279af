## The board

# For screen readers: which half of a domino is on a cell.
dominoes-cell-half =
    { $end ->
        [right] right of a domino
        [down] bottom of a domino
        [left] left of a domino
       *[up] top of a domino
    }
dominoes-cell-free = free
dominoes-cell-hole = hole
dominoes-cell-in-reach = a hole can be here
dominoes-cell-direction =
    { $direction ->
       *[0] flat and starting on light (blue)
        [1] flat and starting on dark (yellow)
        [2] upright and starting on light (green)
        [3] upright and starting on dark (red)
    }
dominoes-piece = Domino
dominoes-no-room = A domino needs two free cells side by side.
dominoes-cannot-slide = A domino slides only along its length, into a hole. To take it away, use Lay.

## Building

dominoes-tool-slide-advice =
    { POINTER() ->
        [touch] Drag across two free cells to lay a domino. Tap one to slide it.
       *[mouse] Drag across two free cells to lay a domino. Click one to slide it.
    }
dominoes-tool-lay = Lay
dominoes-tool-lay-advice =
    { POINTER() ->
        [touch] Drag across two free cells to lay a domino. Tap one to remove it.
       *[mouse] Drag across two free cells to lay a domino. Click one to remove it.
    }
dominoes-tool-hole = Hole
dominoes-tool-hole-advice =
    { POINTER() ->
        [touch] Tap a cell to make it a hole, which no domino covers.
       *[mouse] Click a cell to make it a hole, which no domino covers.
    }
dominoes-tool-erase-advice =
    { POINTER() ->
        [touch] Tap or drag to free cells.
       *[mouse] Click or drag to free cells.
    }
dominoes-shapes = Shapes…
dominoes-shapes-title = Shapes
dominoes-shape-chessboard = Chessboard
dominoes-shape-mutilated = Chessboard less two corners
dominoes-shape-strip = Strip with a hole
dominoes-shape-square = Square with a hole
dominoes-shape-aztec = Aztec diamond, order 4
dominoes-shape-arctic = Arctic circle: Aztec diamond, order 40

## Laying a tiling. `$kind` is `any`, `movable` (a domino can slide) or `frozen` (none can).

dominoes-choose = Choose a tiling
dominoes-finish = Finish at random
dominoes-random =
    { $kind ->
        [movable] Random movable tiling
        [frozen] Random frozen tiling
       *[any] Random tiling
    }
dominoes-kind = Kind of tiling
dominoes-any = Any
dominoes-movable = Movable
dominoes-frozen = Frozen
# As in drawing lots.
dominoes-draw = Draw
dominoes-fair =
    { $kind ->
        [movable] Each movable tiling is equally likely.
        [frozen] Each frozen tiling is equally likely.
       *[any] Each tiling is equally likely.
    } The same seed draws the same one.
dominoes-none-with-these =
    { $kind ->
        [movable] No movable tiling has these dominoes.
        [frozen] No frozen tiling has these dominoes.
       *[any] No tiling has these dominoes.
    }
dominoes-none-of-kind =
    { $kind ->
        [movable] This board has no movable tiling.
        [frozen] This board has no frozen tiling.
       *[any] This board has no tiling.
    }
dominoes-laid =
    { $kind ->
        [movable] A random movable tiling is laid.
        [frozen] A random frozen tiling is laid.
       *[any] A random tiling is laid.
    }
dominoes-no-such-tiling = There is no such tiling.
dominoes-see-each =
    { $kind ->
        [movable] See each movable tiling
        [frozen] See each frozen tiling
       *[any] See each tiling
    }
dominoes-showing =
    { $kind ->
        [movable] Showing movable tiling { $number } of { $total }
        [frozen] Showing frozen tiling { $number } of { $total }
       *[any] Showing tiling { $number } of { $total }
    }
dominoes-previous = Previous tiling
dominoes-next = Next tiling

## Counts. `$size` is `exact` with `$count`, `rough` with `$magnitude`, or `vast`.
## <lead> is a line of text, and <count> the headline under it.

tilings-cover =
    <lead>Dominoes can cover this board in</lead> <count>{ $size ->
        [exact]
            { $count ->
                [one] { $count } way
               *[other] { $count } ways
            }
        [rough] about { $magnitude } ways
       *[vast] very many ways
    }</count>
tilings-finish =
    <lead>You can still finish in</lead> <count>{ $size ->
        [exact]
            { $count ->
                [one] { $count } way
               *[other] { $count } ways
            }
        [rough] about { $magnitude } ways
       *[vast] very many ways
    }</count>
tilings-cover-brief =
    <b>{ $size ->
        [exact]
            { $count ->
                [one] { $count } way
               *[other] { $count } ways
            }
        [rough] about { $magnitude } ways
       *[vast] very many ways
    }</b> <note>to cover it</note>
tilings-finish-brief =
    <b>{ $size ->
        [exact]
            { $count ->
                [one] { $count } way
               *[other] { $count } ways
            }
        [rough] about { $magnitude } ways
       *[vast] very many ways
    }</b> <note>to finish</note>
tilings-all = All
tilings-by-matching = Every domino is forced.
tilings-by-sweep = Counted by sweeping along the board, cell by cell.
tilings-by-determinant = Counted with Kasteleyn's determinant.
tilings-no-hole = With no hole, nothing can slide in any of them.
# Beside "Movable", as the next is beside "Frozen".
tilings-movable-note = a domino can slide
tilings-frozen-note = none can
tilings-remainder = Remainder when divided by { $prime }
tilings-work-out = Work out every digit ({ $wait })
tilings-digits = Every digit
tilings-digits-choice = Tilings to write out
tilings-digits-name =
    { $sort ->
        [movable] Movable tilings
        [frozen] Frozen tilings
       *[tilings] All tilings
    }

## How the board stands

tilings-yours = Your dominoes
tilings-title = Domino tilings
tilings-counting = Counting tilings…
tilings-not-counted = Tilings not counted
tilings-covered = Covered
tilings-cannot-finish = No way to finish
tilings-none = No tiling
tilings-covered-no-hole = With no hole, nothing can slide.
tilings-covered-movable = Movable: a domino can slide.
tilings-covered-frozen = Frozen: no domino can slide.
tilings-before-slides = That is with each hole where it was before your slides.
tilings-none-at-all = This board has no tiling, wherever the dominoes go.
tilings-legend-imbalance = The colours are shown on the board.
# "It" is a cell that no domino can cover.
tilings-legend-stranded = It is outlined on the board.
tilings-legend-crowded = On the board those cells are outlined, and each of their neighbours has a red dot.
tilings-reveal = Take me there
# For explore-try.
dominoes-smaller = a 4 × 5 board

## Overlays

dominoes-show-title = Show on the board
dominoes-show-reach = Hole's reach
dominoes-show-directions = Directions
dominoes-legend-directions = Flat dominoes are blue or yellow, and upright ones green or red, by the checkerboard colour that they start on.
dominoes-legend-checkerboard = Every domino covers one light cell and one dark cell.
dominoes-legend-reach =
    Green dots mark the { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    } where a hole can be.
dominoes-legend-some-reach =
    Green dots mark { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    } where a hole can be. There may be more: there are too many positions to try them all.
