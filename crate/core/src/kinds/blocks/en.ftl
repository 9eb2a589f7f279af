## `$name` and `$other` are the names of pieces, such as "A". `$place` is a cell, such as "row 2, column 3".

## Boards that cannot be.

blocks-bad-name = “{ $name }” cannot name a piece. Use 1 to { $most } letters or digits.
blocks-too-large = A board of blocks of { $rows } × { $columns } is over the limit of { $limit } cells.
blocks-free-cell-on-board = The board has a ? at { $place }, but only a goal can have one.
blocks-piece-in-parts = Piece { $name } is in separate parts, at { $place } and at { $elsewhere }. Give each piece its own name.
blocks-wall-only-on-board = The board has a wall at { $place }, but the goal does not.
blocks-wall-only-in-goal = The goal has a wall at { $place }, but the board does not.
blocks-unknown-piece = The goal names a piece { $name }, but the board has none.
blocks-other-shape = Piece { $name } has another shape in the goal than on the board. Pieces never turn or bend.
blocks-need-goal = This board has no goal yet. Say where a piece must end up.

## Edits that are refused.

blocks-unknown-rules = The rules must be `blocks` or `cars`.
blocks-name-taken = Another piece is called { $name } already.
blocks-no-fit = Piece { $name } does not fit there.
blocks-in-the-way = Piece { $name } is in the way.
blocks-home-taken = The goal has piece { $name } there already.

## The reason for a verdict.

blocks-without-goal = There is no goal. Say where a piece must end up.
blocks-at-goal = The pieces are at the goal already.
blocks-way-found = A search found moves that lead to the goal.
blocks-none-can-move = No piece can move, and this position is not the goal.
# `$count` is two or more.
blocks-all-tried = All { $count } positions were tried, and none is the goal.
blocks-too-few-empty =
    { $wanted ->
        [one] The goal needs { $wanted } empty cell, but the board has { $empty }.
       *[other] The goal needs { $wanted } empty cells, but the board has { $empty }.
    }
blocks-other-lane = Piece { $name } only slides along its length, and its place in the goal is in another lane.
blocks-walled-off = Walls keep piece { $name } from its place, even with every other piece taken away.
blocks-lane-order = Cars in one lane cannot pass each other, so { $other } will always be in the way of { $name }.
blocks-frozen-on-empty = Piece { $name } can never move, but the goal needs its cell empty.
blocks-frozen-astray = Piece { $name } can never move, and it is not in its place.
blocks-frozen-out = Pieces that can never move keep piece { $name } from its place.

##

# The name of a piece of work, which "needs about 300 MiB of memory".
blocks-search-from-arrangements = A search from over { $count } arrangements
