## Cycle notation, such as (1 2)(3 4). `$tile` is a name as it was typed.

mark-outside-cycle = “{ $mark }” stands outside a cycle. Write cycles in round brackets, as in (1 2)(3 4).
cycle-not-closed = Cycle { $number } has no closing bracket.
no-cycles = There are no cycles. Write them in round brackets, as in (1 2)(3 4).
# For example: (12) could be tile 12 alone, or (1 2).
cycle-ambiguous = ({ $tile }) could be tile { $tile } alone, or ({ $spaced }). Leave it out, or put spaces in.
cycle-repeats-tile = “{ $tile }” comes twice in one cycle.
cycle-names-unknown-tile = The board has no tile “{ $tile }”.
cycle-names-twins = “{ $tile }” could be any of { $count } cells, so cycles cannot say which is meant.
cycle-moves-glued-tile = Tile { $tile } is glued. Take the glue away first.
no-cycles-for-free-goal = A goal with free cells gives some tiles no home, so there are no cycles to write.
permutation-move-illegal = Move { $number } is not legal.
