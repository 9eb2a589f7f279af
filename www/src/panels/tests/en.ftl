## Thorough tests: walks that make every move from every position.
## `$unit` is `step` where the user counts moves in some other way than cell by cell, and otherwise `move`.

tests-meaning =
    { $unit ->
        [step] Shortest ways to try every step from every position.
       *[move] Shortest ways to try every move from every position.
    }
# `$count` is at least 2.
tests-length =
    { $unit ->
        [step] Each is <b>{ $count }</b> steps long.
       *[move] Each is <b>{ $count }</b> moves long.
    }
tests-length-rough =
    { $unit ->
        [step] Each is <b>about { $magnitude }</b> steps long.
       *[move] Each is <b>about { $magnitude }</b> moves long.
    }
tests-no-moves = Nothing can move, so the only test is to do nothing.
tests-length-name = Test length
tests-too-many = There are too many of them to count.

## Their number

# `$wait` is a time such as "about 5 minutes".
tests-count-wait = Counting them takes { $wait }.
tests-count = Count them
tests-total =
    { $count ->
        [one] { $count } test
       *[other] { $count } tests
    }
tests-total-rough = about { $magnitude } tests
tests-remainder-brief = { $remainder } (remainder)
tests-remainder-only = That is what the number of tests leaves when divided by { $prime }.
tests-digits-and-remainder =
    A number of { $digits ->
        [one] { $digits } digit
       *[other] { $digits } digits
    }. It leaves { $remainder } when divided by { $prime }.
tests-factor-trees = Ways to pick each position’s last exit so that all lead back to the start: the spanning trees.
tests-factor-first = Ways to pick the first move from here.
tests-factor-orders = Ways to put the other exits of every position in order.
tests-find-digits = Find every digit
tests-find-digits-wait = Find every digit ({ $wait })

## A test on the board

tests-random =
    A random shortest thorough test: { $unit ->
        [step]
            { $count ->
                [one] { $count } step
               *[other] { $count } steps
            }
       *[move]
            { $count ->
                [one] { $count } move
               *[other] { $count } moves
            }
    }, none made twice.
tests-play = Play one
tests-walk = Walk one yourself
walk-title = Your walk
walk-stop = Stop walking
walk-progress = { $used } of { $total } moves made. The arrows show those that are left from here.
walk-repeat = Move { $move } had been made before, from the same position. Undo it.
walk-stuck =
    { $left ->
        [one] Stuck: no new move is left here, but { $left } is left elsewhere.
       *[other] Stuck: no new move is left here, but { $left } are left elsewhere.
    }
walk-complete = All { $total } moves, each once. That is a shortest thorough test.
