review-without-goal = There is no goal.
line-may-hold-moves = Line { $line }, { $text }, may hold moves, but is not understood.
moves-against-positions = The moves that are written under line { $line } are not those of the positions.
# A button under "Read it as".
choice-by-positions = By the positions

## The name of one of a board's several solutions.

numbered-solution = Solution { $number }
named-solution = { $name }, solution { $number }
