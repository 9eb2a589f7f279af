## Words that many parts of the page share.

cancel = Cancel
close = Close
copy = Copy
undo = Undo
try-again = Try again
move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
goal-name-rows = Rows
goal-name-blank-first = Blank first
goal-name-snail = Snail

## Numbers. `$exponent` is in superscript digits.

magnitude = { NUMBER($mantissa, minimumFractionDigits: 2) } × 10{ $exponent }
rough-wait =
    { $unit ->
        [moment] about a second
        [seconds] about { $count } seconds
       *[minutes] about { $count } minutes
        [hours] about { $count } hours
        [days] about { $count } days
        [years] about { $count } years
    }
