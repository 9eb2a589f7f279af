# A piece of the user's own text, as other messages show it.
quoted-excerpt =
    { $is_cut ->
        [true] “{ $text }…”
       *[false] “{ $text }”
    }

## Any text.

no-board = No board was found in this text. One looks like this: 1 2 3/4 5 6/7 8 .
ragged-row =
    Row { $line ->
        [1] { $row }
       *[other] { $row } (line { $line })
    } has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, but the rows above it have { $wanted }.
size-line-disagrees = Line { $line } gives the size as { $stated }, but the board below it is { $size }.
bracket-unclosed = A bracket at line { $line } is never closed. Is the text cut short?
brackets-too-deep = Line { $line } is inside more than { $limit } open brackets.
table-extra-fields =
    { $is_headed ->
        [true] Line { $line } has more fields than the headings.
       *[false] Line { $line } has more fields than the other rows.
    } Put quotes round a field that holds the separator.
file-not-text =
    This file is { $kind ->
        [zip] a zip archive, a spreadsheet or a document
        [office] a spreadsheet or a document
        [rtf] a rich-text document
        [pdf] a PDF
        [picture] a picture
        [gzip] a gzip archive
        [damaged] binary data, or text that is damaged or cut short
       *[binary] binary data, or UTF-16 without a byte-order mark
    }, not plain text. Save the board as UTF-8 text or CSV, or copy its cells.

## Limits.

text-too-long = A text of { $bytes } bytes is over the limit of { $limit } MiB.
too-many-cells-in-text = A board of { $cells } cells is over the limit of { $limit } cells.
too-many-block-boards = This text is over the limit of { $limit } boards of blocks.
too-much-punctuation = This text has more brackets and separators than any board needs.

## Which kind of puzzle a text holds. Each `choice-` is a button under "Read it as".

kind-unsaid = This text does not say which kind of puzzle it is.
two-readings = This text can be read in two ways, which give different boards.
choice-exact = Exactly as written
choice-tiles = As single tiles
choice-cars = As cars
choice-dominoes = As dominoes
choice-blocks = As blocks

## Links. `b=` and `g=` are parts of an address.

link-damaged = This link is damaged or cut short. Ask for the whole link again.
link-broken-code = This link has a broken % code in { $text }. It may be cut short.
link-from-later-version = This link is of version { $version }, from a later slidelab. This one reads version { $known }: reload the page, or update it.
link-without-board = This link holds no board.
link-several-boards = This link holds more than one board.
link-goal-alone = This link has a goal, g=, but no board, b=.
link-goal-unwanted = This link has a goal, g=, but its board takes none.
link-key-taken = A link needs the key { $key } for itself.
link-too-many-parts = A link of { $count } parts is over the limit of { $limit }.
link-unpacks-too-large = This link unpacks to more than the limit of { $limit } MiB.

## The inputs of programming contests. The contests' titles, and letters such as R, n and h, are their own.

no-contest-input = This is not a contest's input. ThoroughTesting starts with R, C, N and a list of rows, Xenia and Dominoes with a line that holds n, and Glued Grid with a line that holds h and w.
fits-no-contest = This board fits no contest. Glued Grid needs the tiles 1, 2, 3…, one empty cell, no walls and the goal rows; ThoroughTesting needs up to ten tiles 0, 1, 2…, no glue and the goal rows; Xenia and Dominoes needs three rows, one hole and no laid domino.
# `$cause` is a whole sentence, such as those below.
invalid-contest-input = This is not valid input for { $contest }. { $cause }
contest-side-missing = The number { $name } is missing.
contest-side-invalid = The number { $name } must be a whole number from 1 up, not { $word }.
contest-side-too-long = A side of { $side } cells is over the limit of { $limit } cells.
contest-wrong-mark =
    In { $unit ->
        [row] row
       *[line] line
    } { $number }, cell { $cell } is { $mark }, not one of “{ $allowed }”.
contest-row-length =
    { $unit ->
        [row] Row
       *[line] Line
    } { $number } has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, not { $wanted }.
contest-ends-early =
    { $content ->
        [glue] It ends after { $done } of its { $rows } rows of . and #.
        [numbers] It ends after { $done } of its { $rows } rows of numbers.
       *[cells] It ends after { $done } of its { $rows } rows of cells.
    }
contest-extra-line = Line { $line }, { $text }, comes after its last row.
hand-ins-as-boards = This holds students' hand-ins, and not boards. Give it to the Mark page, or to `slidelab mark`.
