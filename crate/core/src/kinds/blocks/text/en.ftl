## Each `choice-` is a button under "Read it as". Each `assumed-` is an item in a list of what the reader took for granted.

blocks-only-as-text = A board of blocks can be written only as text.
blocks-without-cells =
    { $is_goal ->
        [true] The goal has no cells.
       *[false] The board has no cells.
    }
blocks-ragged-row =
    { $is_goal ->
        [true] Row { $row } of the goal
       *[false] Row { $row } of the board
    } has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, but row 1 has { $wanted }.
assumed-blocks-empty-mark = read { $mark } as an empty cell

## Goals. A jam is a board of cars.

tile-goal-for-blocks = That goal is for tiles. A goal for blocks is a grid, with ? for any cell.
jam-without-red-car = This jam does not say which car must get out.
no-such-car = There is no car { $name }.
piece-has-no-exit = Piece { $name } is not a straight car, so it has no exit.
wall-at-exit =
    There is a wall where car { $name } must end, at the { $edge ->
        [bottom] bottom
       *[right] right
    } edge.
klotski-goal-blocked = Piece { $name } does not fit at the bottom in the middle. Give a goal.
choice-car-gets-out = Car { $name } gets out
assumed-partial-goal = the goal draws only some pieces, so its other cells may hold anything
assumed-exit =
    goal: { $name } at the { $edge ->
        [bottom] bottom
       *[right] right
    } edge
assumed-klotski-goal =
    { $is_centred ->
        [true] goal: { $name } at the bottom, in the middle
       *[false] goal: { $name } at the bottom, just left of the middle
    }
assumed-no-goal = goal: none, as no one piece is the largest

## Files of cars.

jam-string-length = Line { $line } has a jam of { $length } characters. It needs 36 of A to Z, o and x.
jam-string-bent-car = Line { $line } has a car { $name } that is not a straight run of two or more cells.
jam-line-is-no-car = Line { $line } is not a car. It needs a column, a row, h or v, and a length.
table-row-is-no-car = Line { $line } is not a car. It needs a name, H or V, a column, a row and a length.
table-without-cars = This table has no cars.
car-outside-board = Line { $line } puts car { $name } outside the board of { $size }.
car-on-car = Line { $line } puts car { $name } on car { $other }, at { $place }.
car-twice = Line { $line } has a second car { $name }.
car-at-zero = Line { $line } has a row or column 0, but they are counted from 1.
cars-fit-exchanged = These cars need a board of { $large }, but fit { $small } with rows and columns exchanged.
choice-exchanged = Exchanged
choice-as-headed = As headed
assumed-cars-exchanged = exchanged the cars’ rows and columns, which fit only so
assumed-jam-size = took the board as { $size }

## A move that cannot be made. `$written` is its text in quotes, and `$name` is its piece.

block-move-unreadable = Move { $number }, { $written }, cannot be read. Name a piece and its way, as in AR2 or A+2.
block-move-needs-letter = Move { $number }, { $written }, is not clear: { $name } is not a car, so it needs U, R, D or L.
block-move-past-limit = Move { $number }, { $written }, is past the limit on the number of moves.
block-move-across-lane =
    Move { $number }, { $written }, is not legal: { $name } cannot slide { $way ->
        [up] up
        [right] right
        [down] down
       *[left] left
    }, as it only slides along its length.
block-move-into-piece =
    Move { $number }, { $written }, is not legal: { $name } cannot slide { $way ->
        [up] up
        [right] right
        [down] down
       *[left] left
    }, as { $other } is in the way.
block-move-into-wall =
    Move { $number }, { $written }, is not legal: { $name } cannot slide { $way ->
        [up] up
        [right] right
        [down] down
       *[left] left
    }, as a wall or the edge is in the way.
block-move-past-exit =
    Move { $number }, { $written }, is not legal: { $name } cannot slide { $way ->
        [up] up
        [right] right
        [down] down
       *[left] left
    }, as it stops at the edge, where it reaches the goal.
