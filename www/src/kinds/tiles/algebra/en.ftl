## The position as a permutation.

algebra-position = This position
algebra-position-key = Each tile is followed by the one whose home it stands on, and the dot is the empty cell. The order says how often the same change brings everything back.
algebra-cycles-copied = Cycles copied.
algebra-set-up = Set the board up
algebra-is-set-up = The board is set up.
algebra-which-first = These cycles share a tile, and books differ on which is done first.
algebra-left-first = Left to right
algebra-right-first = Right to left

## Under any permutation.

permutation-identity = Nothing changes.
permutation-swap = One swap.
permutation-three-cycle = A three-cycle.
permutation-even =
    Even ({ $swaps ->
        [one] { $swaps } swap
       *[other] { $swaps } swaps
    }), so its sign is +1.
permutation-odd =
    Odd ({ $swaps ->
        [one] { $swaps } swap
       *[other] { $swaps } swaps
    }), so its sign is −1.
permutation-order = Its order is { $order }.
permutation-twins = Twins and empty cells are counted as if they all differed.

## A stretch of moves.

stretch-of-player = The moves in the player
stretch-of-own = Your moves
# The arguments are boxes to type in.
stretch-range = Moves { $first } to { $last }
stretch-first = First move
stretch-last = Last move
stretch-outside = Choose moves from 1 to { $count }, the earlier one first.
stretch-key = For moves, each tile is followed by the one whose place it took.

## Recorded sequences. `$name` and `$other` are letters, and `$sequence` is several, as in "B A B′".

sequences-title = Sequences
sequence-record = Record sequence { $name }
sequence-then-slide = Then slide some tiles.
sequence-now-slide = Now slide some tiles.
sequence-recorded =
    { $count ->
        [one] { $count } move recorded.
       *[other] { $count } moves recorded.
    }
sequence-stop = Stop recording
sequence-keep = Keep as { $name }
sequence-forget-label = Forget { $name }
sequence-play = Play { $name }
sequence-play-backwards = { $name } backwards
sequence-conjugate = Set { $name } up with { $other }
sequence-conjugate-title = Plays { $other }, then { $name }, then { $other } backwards: a conjugate of { $name }
sequence-does-not-fit = { $sequence } does not fit here. { $reason }
sequence-outcome =
    { $primed ->
        [true] What <b>{ $sequence }</b> did (′ is backwards):
       *[false] What <b>{ $sequence }</b> did:
    }
sequence-afresh = Start afresh
sequence-empty-moved = The empty cell is not back where it began.
