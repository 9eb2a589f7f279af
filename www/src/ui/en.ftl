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

## An answer that is awaited, or that did not come.

answer-working = Working
# `$stage` is what long work is doing, such as "Searching".
answer-stage = { $stage }…
answer-cancelled = Cancelled.
# In place of a number.
answer-not-counted = not counted
answer-allow-memory = Allow { $gibibytes } GiB of memory
part-not-loaded = This part could not be loaded. Reload the page to try again.

## Copying.

link-copied = Link copied.
uncopied-text = Text to copy
uncopied-title = Copy it yourself
uncopied-advice = The browser did not allow copying. Copy this by hand, or save it.
uncopied-too-long = The browser did not allow copying. Save it as a file instead.
uncopied-save = Save as a file
digits-copied = Number copied.
digits-copy =
    Copy { $count ->
        [one] { $count } digit
       *[other] { $count } digits
    }
digits-save = Save
