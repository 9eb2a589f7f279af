## The settings

sheet-maker-lead = About half of the boards can be solved. A seed always gives the same set.
sheet-too-large = A board of { $size } is too large for paper: the limit is { $most } × { $most }. Pick another board.
sheet-new-set = New set
sheet-copy-link = Copy link
sheet-print = Print
sheet-print-lead = The assignment on paper, with a key on a page of its own.
sheet-names = Names, one to a line: each gets their own sheet
sheet-edit = Edit the assignment
sheet-choice = Sheet
# The sheet of right answers.
sheet-key = Key
sheet-both = Both

## The worksheet

sheet-title = Sliding puzzles, set { $seed }
sheet-board-too-large = This board is too large for paper.
sheet-legend-empty = A piece may slide into an empty cell, marked with a dot.
sheet-legend-wall = Striped cells are walls.
sheet-legend-glued = Underlined tiles are glued down.
sheet-for-each = For each board: { $prompt }
sheet-why = Why?
sheet-answer = Answer

## Its key

sheet-key-title = Key: { $title }
sheet-key-title-for = Key: { $title }, for { $name }
sheet-key-rule = An inversion is a pair of tiles that the goal has the other way round, row by row. { $rule }
sheet-key-answer = { $number }. Answer: { $answer }.
sheet-key-own-words = { $number }. In their own words.
