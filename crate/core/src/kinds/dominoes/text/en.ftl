unknown-domino-mark = { $mark } at { $place } is not part of a domino board. Use . for a free cell, X for a wall, O for a hole, and <> or ^ over v for a domino.
dominoes-not-as-table = A domino board can be written as text or Python, but not as a table.
dominoes-read-back-as-tiles = As text this board would be read back as tiles. Share it as a link.

## Why a text is not valid input for the contest Xenia and Dominoes.

xenia-second-hole = There is a second O at { $place }.
xenia-without-hole = One cell must be the hole, O, and none is.
