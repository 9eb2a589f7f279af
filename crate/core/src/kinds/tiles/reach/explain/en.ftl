### A room is a group of tiles that can mix with each other and with no others. Twins are tiles with the same label.
### `$tile` and `$wanted` are labels, `$room` is a room's letter, and `$place` is the name of a cell.
### `$whole` is true if the whole board is one room, and `$empty` if the goal wants no tile there.

## Why a goal is out of reach.

tile-glued-wrongly =
    Tile { $tile } is glued to { $place }, where the goal wants { $empty ->
        [true] an empty cell
       *[false] tile { $wanted }
    }.
empty-cells-cut-off =
    Nothing crosses between separate parts of the board, and the part that starts at { $place } has { $count ->
        [one] { $count } empty cell
       *[other] { $count } empty cells
    } where the goal has { $needed }.
tile-never-moves = Tile { $tile } can never move, as no empty cell can get to it, but the goal wants tile { $wanted } there.
tile-trapped = Tile { $tile } is trapped in a corridor, where it can pass no other tile, but the goal wants tile { $wanted } in its place.
too-many-twins-in-room = No tile can change rooms, and room { $room } has more tiles marked { $tile } than the goal gives it.
tile-in-wrong-room = Tile { $tile } belongs to room { $room } for ever, but the goal needs it elsewhere.
ring-out-of-order =
    { $whole ->
        [true] The board
       *[false] Room { $room }
    } is a ring, where tiles can go round but never pass each other, and the goal has them in another order.
tricky-out-of-order =
    { $whole ->
        [true] The board
       *[false] Room { $room }
    } is the tricky six, whose tiles can be slid into only one in six of their orders, and the goal's is not among them.
odd-board =
    This board is { $swaps ->
        [one] { $swaps } swap
       *[other] { $swaps } swaps
    } from the goal, but slides that bring the empty cell back home always make an even number of swaps.
odd-board-once-home = Once the empty cell is slid home, this board is an odd number of swaps from the goal, but slides that bring the empty cell back home always make an even number of swaps.
odd-rooms =
    No tile can change rooms, sliding never changes a room's parity, and { $count ->
        [1] room { AND($rooms) } is
       *[other] rooms { AND($rooms) } are each
    } an odd number of swaps from the goal.
# Five or more.
many-odd-rooms = No tile can change rooms, sliding never changes a room's parity, and { $count } rooms are each an odd number of swaps from the goal.

## Why a goal is within reach.

tiles-at-goal = The board is already at its goal.
trapped-in-order = No tile can pass another, and they already stand in the goal's order.
every-room-sortable = Every tile is where it can get to its goal, and sliding can put each room in the goal's order.
ring-in-order = The tiles go round the ring in the goal's order, so they only need turning.
tricky-in-order = The board is the tricky six, whose tiles can be slid into only one in six of their orders, and the goal's is among them.
any-order-by-odd-cycle = The empty cell can go round a cycle of odd length, which turns odd into even, so these tiles can be slid into any order.
even-board = Once the empty cell is slid home, the board is an even number of swaps from the goal, and slides can reach every such position.
any-order-by-empty-cells = With more than one empty cell, these tiles can be slid into any order.
any-order-by-twins = Swapping two twins changes nothing that can be seen, so these tiles can be slid into any order.

## The same for a goal with free cells, which may end with anything on them.

free-goal-odd-board = Too few cells are free: however they are filled, the board is an odd number of swaps from the goal once the empty cell is in place, and slides only make even numbers.
free-goal-odd-room = Too few cells are free: however they are filled, some room has the wrong tiles or is an odd number of swaps from the goal, and sliding never changes that.
free-goal-ring-out-of-order = Tiles in a ring can go round but never pass each other, and no way of filling the free cells lets them keep their order.
free-goal-tricky-out-of-order = The tiles of the tricky six can be slid into only one in six of their orders, and no way of filling the free cells gives one of those.
free-goal-tiles-confined = Walls or glue keep some tiles from passing each other, so however the free cells are filled, the other cells cannot all be right at once.
free-goal-single-line = In a single line no tile can pass another, so however the free cells are filled, the other cells cannot all be right at once.
free-goal-too-few-empty-cells =
    Nothing crosses between separate parts of the board, and the part that starts at { $place } has { $count ->
        [one] { $count } empty cell
       *[other] { $count } empty cells
    } where the goal wants { $least }.
free-goal-too-many-empty-cells =
    Nothing crosses between separate parts of the board, and the part that starts at { $place } has { $count ->
        [one] { $count } empty cell
       *[other] { $count } empty cells
    } where the goal has space for { $most }.
free-goal-cell-out-of-reach =
    { $twins ->
        [true] No tile marked { $tile } can ever get to { $place }, where the goal wants one.
       *[false] Tile { $tile } can never get to { $place }, where the goal wants it.
    }
free-goal-met = The board already meets its goal.
free-goal-any-parity = The goal does not care where at least two of the tiles end. Swapping those two turns odd into even, so parity cannot stand in the way.
free-goal-within-reach = The free cells can be filled so that every tile can get to its place, in an order that slides can reach.

## What a verdict hangs on.

solvable-by-twins =
    Solvable only thanks to twins. { $whole ->
        [true] The board
       *[false] Room { $room }
    } is an odd number of swaps from the goal, but swapping two tiles marked { $tile } as well makes that even, and nobody can see it.
solvable-by-extra-empty-cells =
    { $count ->
        [1] Solvable only thanks to an extra empty cell: with one more tile at { $place }, it would be impossible.
       *[other] Solvable only thanks to the extra empty cells: with tiles on { $count } of them, it would be impossible.
    }

## The state of a room, in the table of rooms.

room-empty-cells-differ = empty cells differ
room-has-strays =
    { $count ->
        [one] { $count } stray tile
       *[other] { $count } stray tiles
    }
room-in-wrong-order = wrong order
room-in-order = in order
room-is-odd = odd
room-is-even = even
room-takes-any-order = any order
room-takes-even-orders = even orders
room-takes-some-orders = one order in six
room-only-turns = turns only
# Tiles' labels, one after another. `$cut` is true if more follow.
label-series =
    { $cut ->
        [true] { SERIES($labels) }, …
       *[false] { SERIES($labels) }
    }

## The swaps that make a board solvable. `$tile1` is swapped with `$other1`, or with an empty cell if `$empty1`.

repair-not-needed = The board is solvable as it stands.
repair-one-swap =
    Swapping tile { $tile1 } with { $empty1 ->
        [true] an empty cell
       *[false] tile { $other1 }
    } makes the board solvable.
repair-two-swaps =
    Swapping tile { $tile1 } with { $empty1 ->
        [true] an empty cell
       *[false] tile { $other1 }
    }, then tile { $tile2 } with { $empty2 ->
        [true] an empty cell
       *[false] tile { $other2 }
    } makes the board solvable.
repair-three-swaps =
    Swapping tile { $tile1 } with { $empty1 ->
        [true] an empty cell
       *[false] tile { $other1 }
    }, then tile { $tile2 } with { $empty2 ->
        [true] an empty cell
       *[false] tile { $other2 }
    }, then tile { $tile3 } with { $empty3 ->
        [true] an empty cell
       *[false] tile { $other3 }
    } makes the board solvable.
# Four or more.
repair-many-swaps = Making { $count } swaps by hand makes the board solvable.

## "Show me why": the steps of a proof. "Here" and "these" point at cells that are marked on the board.

why-glued = Tile { $tile } is glued, so it never moves.
why-glued-goal =
    The goal wants { $empty ->
        [true] an empty cell
       *[false] tile { $wanted }
    } on this cell.
why-part-cut-off = This part of the board is cut off: nothing slides in or out.
why-part-has =
    It has { $count ->
        [one] { $count } empty cell
       *[other] { $count } empty cells
    }, and sliding never changes that.
why-part-goal =
    The goal has { $count ->
        [one] { $count } empty cell
       *[other] { $count } empty cells
    } here.
why-stray-still = No empty cell can get to tile { $tile }, so it never moves.
why-stray-trapped = Tile { $tile } is in a corridor with no space to pass, so it can only move to and fro on these cells.
why-stray-room = Tile { $tile } belongs to room { $room }. However you slide, it only ever stands on these cells: there is no space to get further.
why-stray-twin = The goal has too few places for tiles marked { $tile } within its reach, and needs one here instead.
why-stray-only-visits = The goal wants it here. It can visit this cell, but never while the goal's empty cells are empty.
why-stray-out-of-reach = The goal wants it here, out of its reach.
why-ring =
    { $whole ->
        [true] The board
       *[false] Room { $room }
    } is a ring. Its tiles can go round and round, but none can ever pass another.
# `$labels` is a `label-series`, here and in the next.
why-ring-reads = Going round, they read { $labels }.
why-ring-goal-reads =
    The same way round, the goal reads { $labels }: { $wrong ->
        [true] no turn of the ring gives that
       *[false] turning the ring gives that
    }.
why-ring-turns = So slides reach only the turns of the ring, and no other order.
why-room = These tiles make up room { $room }. None of them can ever trade places with a tile from outside.
why-checkerboard = Each slide here swaps the empty cell with a tile, and moves it to the other colour of the checkerboard. So bringing it back to the same cell always takes an even number of swaps.
why-bring-home =
    First bring the empty cell { $whole ->
        [true] to where the goal has it
       *[false] to the room's door, on its way home
    }, as the arrows show. Any other way would do, as a detour only adds an even number of swaps.
# `$after` is true if `why-bring-home` came before.
why-sorting =
    { $after ->
        [true] After that, sorting
       *[false] Sorting
    } the tiles by hand takes { $swaps ->
        [one] { $swaps } swap
       *[other] { $swaps } swaps
    }. { $odd ->
        [true] That is odd, and every other way of sorting them is odd too.
       *[false] That is even, and slides can do the work of any two swaps, by turning three tiles at a time.
    }
why-even-orders = So with two colours, no odd order can be reached. Slides can do the work of any two swaps, by turning three tiles at a time, so they reach just the even orders: half of all.
why-odd-lap = Send the empty cell once round it. It comes back after { $length } slides, and so after an odd number of swaps, which could never happen on a checkerboard.
why-odd-cycle-frees =
    So one lap turns odd into even. Slides can do the work of any two swaps, by turning three tiles at a time, and with the lap they reach every order of { $whole ->
        [true] the tiles
       *[false] room { $room }
    }.
why-tricky =
    { $whole ->
        [true] The board
       *[false] Room { $room }
    } is the tricky six: a ring of six, with two opposite cells joined through a seventh. It has odd cycles, so parity does not bind it.
why-tricky-orders = Yet there is too little space. Wherever three of its tiles are brought, the other three can stand in only one way. That leaves 6 × 5 × 4 = 120 of the 720 orders.
why-tricky-goal =
    { $swaps ->
        [0] The goal's order is one of those.
        [one] The goal's order is none of those: it is { $swaps } swap from the nearest.
       *[other] The goal's order is none of those: it is { $swaps } swaps from the nearest.
    }
why-solved = Every tile already stands where the goal has it.
why-trapped-in-order = These tiles are trapped in corridors and can pass no other, but they already stand in the goal's order.
why-twins =
    { $whole ->
        [true] The board
       *[false] Room { $room }
    } has the tiles that the goal gives it, twins among them. Swapping two twins turns odd into even unseen, so every order can be reached.
why-empty-cells =
    { $whole ->
        [true] The board
       *[false] Room { $room }
    } has the tiles that the goal gives it. With more than one empty cell, one tile can step aside to let another by, so every order can be reached.
why-other-rooms = Each of the other rooms passes its own test in the same way.
why-all-free = Every cell of the goal is free, so any position will do.
why-some-free = The goal only asks about these cells. The others are free, and may end with anything on them.
why-so-solvable = Nothing stands in the way, so the goal can be reached.
why-so-impossible = So no slides can reach the goal.
why-first-swaps = The arrows show only the first { $shown } swaps.
why-some-arrows = Only { $shown } of the { $count } arrows are drawn.

## The colours of a floor with bridges, fences or lines. `$graph` is true where its cells are called places.

two-colours =
    { $graph ->
        [true] The places can be painted in two colours, so that every line joins a light one to a dark one.
       *[false] The cells can be painted in two colours, so that every slide goes from one colour to the other.
    }
odd-cycle-unpainted =
    { $graph ->
        [true] This cycle has { $length } places, an odd number, so it cannot be painted in two colours: the line marked = joins two places of one colour.
       *[false] This cycle has { $length } cells, an odd number, so no checkerboard fits it: the bridge marked = joins two cells of one colour.
    }

## The parity meter.

# `$inside` is true while the empty cell is in the room, and `$home` if the goal has it there.
meter-reading =
    The tiles are { $swaps ->
        [one] { $swaps } swap
       *[other] { $swaps } swaps
    } from the goal ({ $odd_swaps ->
        [true] odd
       *[false] even
    }), and { $inside ->
        [true] the empty cell
       *[false] the cell by which the empty cell left
    } is { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } from { $home ->
        [true] home
       *[false] the room's door
    } ({ $odd_steps ->
        [true] odd
       *[false] even
    }), so the two { $agree ->
        [true] agree
       *[false] disagree
    }.
meter-free-goal = A goal with free cells is many positions, so there is no one number of swaps to count.
meter-other-tiles = Parity does not come into it: the goal gives this room other tiles than it has.
meter-ring = Parity is not enough here: in a ring no tile can pass another, so only their order round it counts.
meter-odd-cycle = Parity does not apply: the empty cell can come home round an odd cycle, after an odd number of swaps.
meter-second-empty-cell = Parity does not apply: with a second empty cell, two tiles can trade places.
meter-twins = Parity does not apply: swapping two tiles marked { $tile } flips it, and nothing looks different.

## The usual shortcut: one parity for the region that the empty cell can get to.

shortcut-reading =
    The region is { $swaps ->
        [one] { $swaps } swap
       *[other] { $swaps } swaps
    } from the goal ({ $odd_swaps ->
        [true] odd
       *[false] even
    }), and the empty cell is { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } from home ({ $odd_steps ->
        [true] odd
       *[false] even
    }).
shortcut-differs-outside =
    Outside the region, the goal differs on { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }.

## The textbook's rule. An inversion is a pair of tiles that the goal has the other way round.

inversion-rule-even-width = The width, { $width }, is even, so the inversions plus the rows between the empty cell and its home must be even.
inversion-rule-odd-width = The width, { $width }, is odd, so the inversions must be even, wherever the empty cell is.
inversion-rule-unfit = The rule is made for a board with exactly one empty cell.
inversions-plus-rows =
    The empty cell is in row { $row } and its home in row { $home }, { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } apart: { $sum } + { $rows } = { $total }, which is { $odd ->
        [true] odd
       *[false] even
    }.
inversions-add-up =
    The inversions add up to { $sum }, which is { $odd ->
        [true] odd
       *[false] even
    }.
inversion-caveat-free-goal = The goal has free cells. This count is for one way of filling them, so it does not decide.
inversion-caveat-no-empty-cell = With no empty cell nothing can move, so this count does not decide.
inversion-caveat-empty-cells = With more than one empty cell, slides can turn odd into even, so this count does not decide.
inversion-caveat-twins = Twins can be matched with their goal cells in more than one way, odd or even, so this count does not decide.
inversion-caveat-edges = The rule is made for a plain grid, so with bridges, fences or lines this count does not decide.
inversion-caveat-walls = Walls change how many tiles a slide jumps over, and can shut tiles in, so this count does not decide.
inversion-caveat-glue = Glued tiles can shut others in, so odd still means impossible, but even does not mean solvable.
inversion-caveat-single-line = In a single line no tile can pass another, so even is not enough: there must be no inversions at all.

## What a factor of the number of positions counts. It stands after the factor: "16 places for the empty cell".

factor-empty-cell = places for the empty cell
factor-empty-cells = places for the empty cells
factor-turns = turns of a ring
factor-even-orders = even orders of tiles that can mix
factor-tricky-orders = orders of the tricky six
factor-orders = orders of tiles that can mix

## The signs of a formula. `$exponent` is in superscript digits.

formula-number = { $number }
formula-factorial = { $number }!
formula-binomial = C({ $cells }, { $chosen })
formula-power = { $base }{ $exponent }
formula-product = { $left } × { $right }
formula-unfinished-product = { $left } × …
formula-quotient = { $above }/{ $below }
formula-brackets = ({ $inner })
