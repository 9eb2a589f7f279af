tiles-name = Tiles
tiles-mixing = More ways to mix
tiles-watch-search = Watch a search
tiles-parity-topics =
    { $graph ->
        [true] swaps, cycles, colours
       *[false] swaps, inversions, cycles
    }
tiles-smaller-for-map = the 2 × 3 board
tiles-smaller-for-distances = the 3 × 3 board
# `$room` is a letter. A room is a part of the board within which tiles can change places.
tiles-room-name = Room { $room }

## Building.

tiles-own-goal = Your own
tiles-first-row-only = Ask for just the first row
tiles-renumber = Renumber the tiles 1, 2, 3…
tiles-shape = Shape
tiles-shape-flat = Flat
tiles-shape-cylinder = Cylinder
tiles-shape-torus = Torus
# Places joined by lines, in place of a grid.
tiles-shape-graph = Graph
tiles-graph-new = New
tiles-graph-new-title = Start from a single place
tiles-graph-tidy = Tidy
tiles-graph-tidy-title = Lay the places out afresh
tiles-graph-add = Add a place
tiles-graph-paste = Paste a list of lines
tiles-graph-leave = Start a new grid
tiles-bridge-neighbours = These two cells are neighbours already. A bridge joins cells that share no side.
tiles-fence-far = A fence stands between neighbours, and these two cells share no side.
tiles-place-crowded = There is no room for a place so close to another.
tiles-last-place = A graph needs at least one place.
# For screen readers, about two cells.
tiles-joined =
    { $joined ->
        [true] Joined.
       *[false] Parted.
    }

## The tools, each with a line on its use.

tiles-slide = Slide
tiles-slide-advice =
    { POINTER() ->
        [touch] Tap or drag a tile.
       *[mouse] Click or drag a tile, or use the arrow keys.
    }
tiles-swap = Swap
tiles-swap-advice = Pick two tiles to lift them out and swap them.
tiles-wall = Wall
tiles-wall-advice =
    { POINTER() ->
        [touch] Tap or drag to build walls. Start on a wall to take walls away.
       *[mouse] Click or drag to build walls. Start on a wall to take walls away.
    }
tiles-fill = Tile
tiles-fill-advice =
    { POINTER() ->
        [touch] Tap or drag to add tiles. Tap a tile to type its label.
       *[mouse] Click or drag to add tiles. Click a tile to type its label.
    }
tiles-empty = Empty
tiles-empty-advice =
    { POINTER() ->
        [touch] Tap or drag to empty cells.
       *[mouse] Click or drag to empty cells.
    }
tiles-glue = Glue
tiles-glue-advice =
    { POINTER() ->
        [touch] Tap or drag to glue tiles down, or to loosen them again.
       *[mouse] Click or drag to glue tiles down, or to loosen them again.
    }
tiles-bridge = Bridge
tiles-bridge-advice = Drag from one cell to another, or pick two, to bridge them. Do it again to take the bridge away.
tiles-fence = Fence
tiles-fence-advice =
    { POINTER() ->
        [touch] Tap or drag on the border between two cells. Start on a fence to take fences away.
       *[mouse] Click or drag on the border between two cells. Start on a fence to take fences away.
    }
tiles-line = Line
tiles-line-advice = Drag from one place to another, or pick two, to join them. Do it again to take the line away.
tiles-place = Place
tiles-place-advice =
    { POINTER() ->
        [touch] Tap bare ground to add a place. Drag a place to move it, or tap it twice to take it away.
       *[mouse] Click bare ground to add a place. Drag a place to move it, or click it twice to take it away.
    }
tiles-free = Free
tiles-free-advice =
    { POINTER() ->
        [touch] Tap or drag over cells that may end with anything on them. Start on a free cell to ask for a tile again.
       *[mouse] Click or drag over cells that may end with anything on them. Start on a free cell to ask for a tile again.
    }

## What is on a cell, for screen readers.

tiles-cell-tile = tile { $label }
tiles-cell-glued = glued tile { $label }
tiles-cell-empty = empty
# A cell of the goal that may end with anything on it.
tiles-cell-free = free
tiles-piece = Tile { $label }

## The first board, and the ways on from a classic one.

dare-what =
    { POINTER() ->
        [touch] slidelab, a sliding-puzzle laboratory. Tap a tile!
       *[mouse] slidelab, a laboratory for sliding puzzles
    }
dare-question = Can you swap 14 and 15 back?
dare-lift = Lift two tiles
door-check = Check my puzzle
door-teach = Teach me to solve
