## `$place` is a cell, such as "row 2, column 3".

dominoes-lone-half = The domino at { $place } has only one half.
dominoes-not-laid = Lay every domino first: the cell at { $place } is not covered.
dominoes-have-no-goal = A board of dominoes has no goal.
dominoes-can-cover = Dominoes can cover every free cell.
