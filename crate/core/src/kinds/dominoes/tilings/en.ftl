## Why a board has no tiling. `$place` is a cell, such as "row 2, column 3".

tilings-imbalance =
    On a checkerboard every domino covers one dark cell and one light cell, but this board has { $dark ->
        [one] { $dark } dark cell
       *[other] { $dark } dark cells
    } and { $light ->
        [one] { $light } light cell
       *[other] { $light } light cells
    } to cover.
tilings-stranded = The cell at { $place } has no free neighbour to share a domino with.
# `$cells` is two or more.
tilings-crowded =
    { $cells } cells, one of them at { $place }, have only { $neighbours ->
        [one] { $neighbours } free neighbour
       *[other] { $neighbours } free neighbours
    } between them, and each needs its own to share a domino with (Hall's theorem).

## Limits.

# Followed by why the tilings cannot be counted.
tilings-exist = There is a tiling.
tilings-too-many-rows = The sweep is shown for up to { $most } rows, and this board has { $rows }.
tilings-draw-imprecise = Drawing a fair tiling of this shape, with { $cells } cells, needs more than the limit of 32 digits of precision.
tilings-estimate-imprecise = Estimating the tilings of this shape, with { $cells } cells, needs more than the limit of 32 digits of precision.

## What long work is doing, shown above its progress.

counting-tilings = Counting tilings
counting-tilings-exactly = Counting tilings exactly
estimating-tilings = Estimating the number of tilings

## The names of pieces of work, which "would take about 3 days" or "need about 300 MiB of memory".

tilings-work-count = Counting tilings on this board
tilings-work-exact-count = Counting tilings exactly on this board
tilings-work-estimate = Estimating the number of tilings on this board
tilings-work-draw = Drawing a random tiling on this board
tilings-work-draw-cells = Drawing a random tiling of { $cells } cells
tilings-work-pair = Tiling { $cells } cells
tilings-work-page = Paging through the tilings of { $cells } cells
