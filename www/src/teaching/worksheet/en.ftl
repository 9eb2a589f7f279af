## The settings

sheet-lead = Tasks on paper, with a key on a page of its own.
sheet-source = What to print
sheet-dealt = Fresh boards, about half solvable
sheet-qr-code = With a QR code that opens it
sheet-too-large = A board of { $size } is too large for paper: the limit is { $most } × { $most }. Pick another board.
sheet-new-set = New set
sheet-print = Print
sheet-names = Names, one to a line: each gets their own sheet
sheet-choice = Sheet
sheet-tasks = Worksheet
# The sheet of right answers.
sheet-key = Key
sheet-both = Both

## The worksheet

sheet-title = Sliding puzzles, set { $seed }
sheet-board-too-large = This board is too large for paper.
sheet-board-named = { $name }: { $board }
sheet-rule-empty = A piece may slide into an empty cell, marked with a ring.
sheet-rule-wall = Striped cells are walls.
sheet-rule-glued = Tiles with pins in their corners are glued down.
sheet-rule-free = A cell marked ? in the goal may hold anything.
sheet-rule-some-pieces = Only the pieces that the goal shows must get there. The others may end anywhere.
sheet-rule-moves = Write a move as the way that the piece goes: U, D, L or R for up, down, left or right.
sheet-rule-several-empty = Where several cells are empty, first give the row and column of the one to fill: (2,3)R.
sheet-rule-named-moves = Write a move as the piece and its way, in U, D, L and R: AR2D takes A two cells right and one down.
sheet-for-each = For each board: { $prompt }
sheet-why = Why?
sheet-answer = Answer

## Its key

sheet-key-title = Key: { $title }
sheet-key-title-for = Key: { $title }, for { $name }
sheet-key-rule = An inversion is a pair of tiles that the goal has the other way round, row by row. { $rule }
sheet-key-answer = { $number }. Answer: { $answer }.
sheet-key-own-words = { $number }. In their own words.
