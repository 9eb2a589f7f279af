# The name of a piece of work, which stands as `$task` in a refusal.
task-determinant =
    A determinant of { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }
number-too-long = The number has { $digits } digits, over the limit of { $limit } digits.
