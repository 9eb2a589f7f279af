line-note = note: { $text }
line-warning = warning: { $text }

## analyze

line-board = board: { $board }
line-goal = goal:  { $goal }

## solve

line-at-goal = 0 moves: the board is at its goal.
line-shortest =
    { $count ->
        [one] { $count } move, the shortest.
       *[other] { $count } moves, the shortest.
    }
line-bounded =
    { $count ->
        [one] { $count } move. The shortest has at least { $bound }.
       *[other] { $count } moves. The shortest has at least { $bound }.
    }

## check

check-illegal = Illegal. { $fault }
check-solved =
    { $count ->
        [one] Solved in { $count } move.
       *[other] Solved in { $count } moves.
    }
check-legal =
    { $count ->
        [one] { $count } move, all legal.
       *[other] { $count } moves, all legal.
    }
check-unsolved =
    { $count ->
        [one] Not solved. { $count } move, which is legal, but does not end at the goal.
       *[other] Not solved. { $count } moves, all legal, but they do not end at the goal.
    }
check-no-moves = No moves were found. Write them under the board, after “Moves:”.
check-impossible = This board cannot be solved.
check-measure =
    { $known ->
        [exact] { $metric }: { $length }; the shortest has { $best }
        [bound] { $metric }: { $length }; the shortest has at least { $best }
       *[none] { $metric }: { $length }
    }
check-lost =
    { $every ->
       *[true] lost: { SERIES($stretches) }
        [false] lost in loops alone: { SERIES($stretches) }
    }
check-stretches = { SERIES($stretches) }
# Ends a list of stretches that is cut short.
check-more-stretches =
    more in { $count ->
        [one] { $count } other stretch
       *[other] { $count } other stretches
    }
# `$lost` moves were lost there.
check-stretch =
    { $single ->
        [true] { $lost } at move { $first }
       *[false] { $lost } at moves { $first } to { $last }
    }

## search

line-length =
    { $count ->
        [one] { $count } move.
       *[other] { $count } moves.
    }
line-ending =
    { $ending ->
        [exhausted] Impossible: every reachable position was expanded.
       *[paused] Paused before the goal was found.
        [time] Stopped at the time limit before the goal was found.
        [memory] Stopped at the memory limit before the goal was found.
    }
line-estimate = estimate: { $estimate }
line-expanded = expanded: { $count }
line-expanded-beside = expanded: { $count }; any correct A* expands { $least } to { $most }
line-generated = generated: { $count }
line-branching = effective branching factor: { NUMBER($factor, minimumFractionDigits: 2, maximumFractionDigits: 2) }

## hardest, harder

line-from-goal =
    { $count ->
        [one] { $count } move from the goal.
       *[other] { $count } moves from the goal.
    }
line-no-hardest = No position can reach the goal.
line-no-harder = No board that was tried can be solved.
line-removable = no shorter without: { SERIES($pieces) }

## cycles

cycles-line-order =
    { $even ->
       *[true] even, of order { $order }
        [false] odd, of order { $order }
    }
cycles-line-group =
    { $trivial ->
        [true] group of the slides: trivial
       *[false] group of the slides: { $group }
    }

## count

count-line =
    { $name ->
        [tilings] tilings: { $value }
        [movable] movable tilings: { $value }
        [frozen] frozen tilings: { $value }
       *[reachable] reachable positions: { $value }
        [testLength] moves in a shortest thorough test: { $value }
        [tests] shortest thorough tests: { $value }
    }
count-whole = { $count }
count-refused = not counted. { $cause }
count-magnitude = about { NUMBER($mantissa, minimumFractionDigits: 2) } × 10^{ $exponent } (--exact gives every digit)
count-residue = { $count } (modulo { $modulus })
count-sized-residue = { $count } (modulo { $modulus }, of a number of { $digits } digits)

## mark

marks-line-name = Name
marks-line-right = Right
marks-line-score = { $right } of { $outOf }
marks-line-written = (words)
marks-line-points = { $points } of { $worth }
# `$mark` is a sign and an answer.
marks-line-overruled = { $mark } (overruled)
marks-line-not-counted = { $right } of { $outOf } (not counted)
marks-line-passed-over = Passed over in the class list: { SERIES($lines) }
marks-line-missing = Not handed in: { NAMES($names) }
marks-line-mistake = Task { $task }: { $mistake } ({ NAMES($names) })
marks-line-words = Task { $task }, { $name }: { $words }

## slidelab coach

coach-line-head =
    { $solved ->
        [true]
            { $length ->
                [one] Solved step by step, in { $length } move.
               *[other] Solved step by step, in { $length } moves.
            }
       *[false] Impossible: these steps end with just two tiles exchanged.
    }
# `$moves` is in letters, such as "RRULD".
coach-line-slides = Slide { $moves }.
