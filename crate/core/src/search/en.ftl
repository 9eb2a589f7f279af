## How large a piece of work is. It stands as `$size` in that work's name.

# `$is_all` is false where the counting stopped early.
census-positions =
    { $is_all ->
        [false] { $count } positions or more
       *[true] { $count ->
            [one] { $count } position
           *[other] { $count } positions
        }
    }
census-moves =
    { $is_all ->
        [false] { $count } moves or more
       *[true] { $count ->
            [one] { $count } move
           *[other] { $count } moves
        }
    }
census-power-of-ten = about 10^{ $exponent } positions

## Names of pieces of work, which stand as `$task` in a refusal.

task-search = A search of { $size }
task-graph = A graph of { $size }
task-listing-goals = Listing the solved positions

## Refusals. `$limit` is in MiB.

search-too-many-positions = A search that holds over { $count } positions needs more memory than the limit of { $limit } MiB.
search-too-many-moves = This board has so many moves that a search needs more memory than the limit of { $limit } MiB.
search-no-memory-to-spare = This device could not spare the memory for a search.
# Follows the refusal of a search that is too large.
search-try-smaller = Try a smaller board, or one with fewer different pieces.
