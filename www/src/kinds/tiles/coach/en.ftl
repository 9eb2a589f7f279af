## The coach's card. `$first`, `$second` and `$tile` are labels.

coaching-title = Coach
coaching-leave = Close the coach
coaching-progress = Finished so far
coaching-slipped = A finished tile has moved.
coaching-show = Show me
coaching-stop = Stop
coaching-real = Real puzzle
coaching-slides =
    { $count ->
        [one] Slide this tile into the empty cell:
       *[other] Slide these tiles into the empty cell, in turn:
    }
coaching-next = Done, next step
coaching-solved =
    { $real ->
        [true] Solved! Your puzzle should look like this now.
       *[false] Solved! The same steps work on a board of any size.
    }
coaching-again = Try another
coaching-lesson = Take the lesson
coaching-stuck = Only { $first } and { $second } are left, each on the other's home. You did nothing wrong: no slides can exchange just two tiles.
coaching-stuck-lift = Lift and exchange them
coaching-impossible = This board is impossible. See where the method gets stuck.
coaching-use-classic = Use a 4 × 4 board

## A real puzzle, once it has been copied in.

coaching-can-be-solved = Your puzzle can be solved.
coaching-mend-title = ✕ Your puzzle cannot be solved
coaching-mend-compare = First compare this board with your puzzle. One slip in copying is enough to make it impossible.
coaching-mend = If they match, it was put together wrongly. Lift out { $first } and { $second }, with a coin if need be, and put each in the other's place.
coaching-mend-done = I have exchanged them
coaching-mend-copy = Mine looks different
coaching-mended = { $first } and { $second } are exchanged.

## What a screen reader adds to a cell.

coaching-cell-finished = finished
coaching-cell-in-hand = in this step
coaching-cell-target = where { $tile } is going
