## `$task` is the name of a piece of work, such as "Searching 9,000 positions".

over-memory = { $task } needs about { $need } MiB of memory, over the limit of { $limit } MiB.
far-over-memory = { $task } needs an amount of memory far over the limit of { $limit } MiB.
over-time = { $task } would take { $need }, over the time limit of { $limit }.

##

out-of-time = This was not finished within the time limit of { $limit }.
no-memory-to-spare = This device could not spare { $need } MiB of memory.

## Lengths of time.

seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
# `$count` is two or more, except in milliseconds.
rough-time =
    { $unit ->
        [years] about { $count } years
        [days] about { $count } days
        [hours] about { $count } hours
        [minutes] about { $count } minutes
        [seconds] about { $count } seconds
       *[milliseconds] about { $count } ms
    }
endless-time = more than a million years

## What long work is doing, shown above its progress.

building-pattern-tables = Building the pattern tables
building-solution = Building a solution
dealing = Dealing
dealing-boards = Dealing boards
drawing-map = Drawing the map
drawing-random-tiling = Drawing a random tiling
drawing-spanning-tree = Drawing a spanning tree
finding-every-digit = Finding every digit
finding-tiling = Finding the tiling
listing-arrangements = Listing the arrangements
looking-lost-moves = Looking for lost moves
looking-position = Looking for a position
looking-shorter-way = Looking for a shorter way
marking = Marking
putting-ring-order = Putting a ring in order
searching = Searching
sizing-determinant = Sizing a determinant
spreading-map = Spreading the map
sweeping-columns = Sweeping the columns
taking-determinant = Taking a determinant
trying-other-boards = Trying other boards
walking-test = Walking the test
