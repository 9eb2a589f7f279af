## A contest problem's method, worked on a board

working-title = { $contest }, step by step
# Before the names of some boards.
working-try = Try:
working-needs-kind =
    { $kind ->
       *[tiles] This method needs a board of tiles.
        [dominoes] This method needs a board of dominoes.
    }
working-before-slides = The working is about the board as it was before your slides.
working-close = Close the working
# These follow a shortcut's name and what it gives.
shortcut-right = Here that happens to be right.
shortcut-wrong = Here that is wrong.

## Glued Grid: its question, the names of its boards, and its steps

contest-glued-question = Some tiles are glued in their places. Can the others still be put in order?
contest-glued-one-room = One room
contest-glued-shut-in = Shut in
contest-glued-rooms =
    Treat glued tiles as walls, and cut the board wherever one cell is the only way through. That leaves <b>{ $count ->
        [one] { $count } room
       *[other] { $count } rooms
    }</b>, and no tile ever changes rooms.
contest-glued-parities = In thought, walk the empty cell home. Each room must then hold its own tiles: an even number of swaps from the goal or, on a ring, in the goal’s order. Every other tile must be home.
contest-glued-answer =
    { $solvable ->
        [true] So the answer is <b>possible</b>.
       *[false] So the answer is <b>impossible</b>.
    }
shortcut-one-parity = Shortcut: one parity for all that the empty cell can get to.
shortcut-one-parity-says =
    { $solvable ->
        [true] So it says “possible”.
       *[false] So it says “impossible”.
    }

## ThoroughTesting

contest-tests-question = How many shortest ways are there to try every move from every position?
contest-tests-one-tile = One tile
contest-tests-example-2 = Example 2
contest-tests-example-3 = Example 3
contest-tests-example-6 = Example 6
contest-tests-stuck = Nothing can move, so the only test is to do nothing, and the answer is 1.
contest-tests-graph = Slides reach { $positions } positions, with { $moves } moves from them in all. A shortest test makes each move just once.
contest-tests-trees = Pick each position’s last exit, so that all lead back to the start. That is a spanning tree, and there are <b>{ $trees }</b>: the determinant of the Laplacian without the start’s row and column.
contest-tests-show-laplacian = Show the Laplacian
contest-tests-laplacian = The Laplacian
contest-tests-laplacian-rows = One row for each position, the start first: its number of moves, and −1 for each neighbour.
# Each of $groups is a contest-tests-degree, and $product is a formula.
contest-tests-orders = Put each position’s other exits in order. { SERIES($groups) }: { $product } gives <b>{ $orders }</b>.
contest-tests-degree =
    { $count ->
        [one] { $count } position has
       *[other] { $count } positions have
    } { $degree ->
        [one] { $degree } move
       *[other] { $degree } moves
    }
contest-tests-first-move =
    Pick the first move: <b>{ $count ->
        [one] { $count } way
       *[other] { $count } ways
    }</b>.
contest-tests-multiply = Multiply: { $trees } × { $orders } × { $first } gives <b>{ $tests }</b>.
contest-tests-modulus = As in the contest, products are remainders after dividing by { $modulus }.
shortcut-circuits = Shortcut: count Euler circuits.
shortcut-circuits-gives = The BEST theorem as it is usually stated has no first move, and gives { $count }.

## Xenia and Dominoes

contest-xenia-question = In how many ways can dominoes cover the board so that one can slide into the hole?
contest-xenia-seven-columns = Seven columns
contest-xenia-sample-1 = Sample 1
contest-xenia-sample-2 = Sample 2
contest-xenia-sample-3 = Sample 3
contest-xenia-two-ways = Two ways at once
contest-xenia-sweep =
    Cover the board column by column. After each, count the ways by which rows stick out into the next (■), top row first. At the end none may: that is <b>{ $count ->
        [one] { $count } tiling
       *[other] { $count } tilings
    }</b>.
contest-xenia-sweep-again =
    A domino could slide from { $places ->
        [one] { $places } place
       *[other] { $places } places
    }, outlined on the board. Sweep again with no domino lying there: <b>{ $count ->
        [one] { $count } tiling is frozen
       *[other] { $count } tilings are frozen
    }</b>.
contest-xenia-none-frozen = A domino that is already laid can slide, so no tiling is frozen.
contest-xenia-subtract = Take those away: { $all } − { $frozen } gives <b>{ $movable }</b>.
contest-xenia-all = All tilings
contest-xenia-frozen = Frozen tilings
contest-xenia-column = Column
contest-xenia-first-columns = The first { $count } columns are shown.
contest-xenia-modulus = As in the contest, counts are remainders after dividing by { $modulus }.
shortcut-every-tiling = Shortcut: count every tiling.
shortcut-every-tiling-gives = That keeps the frozen ones, and gives { $count }.
shortcut-add-places = Shortcut: add up the places.
shortcut-add-places-gives = A tiling with two dominoes that can slide then counts twice. It gives { $count }.
