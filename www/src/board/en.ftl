board-pan-advice =
    { POINTER() ->
        [touch] Two fingers move the board.
       *[mouse] Drag with the right button to move the board.
    }
board-zoom-in = Zoom in
board-zoom-out = Zoom out
# Zooms to show the whole board.
board-fit = Fit

## For screen readers. `$place` is a cell's row and column.

board-keys-help = Arrow keys slide, or move the cursor with a drawing tool. Shift and an arrow always moves the cursor. Enter uses the tool, and F2 types a label.
board-cell-wall = wall
# `$content` is what is on the cell, such as "tile 7". It has been picked up.
board-cell-held = { $content }, held
board-label-at = Label at { $place }
# `$piece` is a name, such as "Tile 7" or "Domino".
board-piece-moved = { $piece } moved to { $place }.
board-nothing-slides =
    { $direction ->
        [up] Nothing can slide up.
        [down] Nothing can slide down.
        [left] Nothing can slide left.
       *[right] Nothing can slide right.
    }
