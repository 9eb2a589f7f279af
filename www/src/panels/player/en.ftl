## The player

player-resumed = The moves that you were watching.
player-title = Move player
# How many of the moves have been made.
player-place = { $done } of { $total }
player-better =
    Show a better way: { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
player-copy = Copy…
player-copy-title = Copy or save the moves
player-close = Close the player
player-first = To the start
player-previous = One move back
# Starts the moves.
player-play = Play
player-next = One move on
player-last = To the end
player-speed = Speed
# Steps a second.
player-rate = { $rate } / s
player-slider = Moves made
player-astray = You have left these moves. Go back
player-ahead = Next <code>{ $moves }</code>
player-key =
    { $letters ->
        [empty] The empty cell goes: <code>{ $key }</code>
       *[tile] The piece goes: <code>{ $key }</code>
    }

## Moves as text

# The label of a switch between the next two: whose direction U, D, L and R give.
moves-letters = Letters follow
moves-letters-piece = the piece
moves-letters-empty = the empty cell
moves-reach-goal =
    The goal is reached in { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }.
moves-legal =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, all legal.
moves-miss-goal =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, all legal. The board does not end at the goal.
moves-copy = Copy the moves
moves-copy-link = Copy a link that replays them
moves-too-many-for-link = These moves are too many for a link. Save them as a file instead.

## The dialog that checks moves

moves-copied = Moves copied.
moves-prompt = Paste or type moves, alone or under their board, or a solution’s positions
# The letters are the same in every language.
moves-notation = U, D, L and R are up, down, left and right, and R2 is R twice. Words, arrows and the tiles’ labels work too. With several empty cells, put the row and column of the one to fill first: (2,3)R.
moves-notation-bridges = U, D, L and R are up, down, left and right, and R2 is R twice. 5>1 crosses a bridge from cell 5 to cell 1, counted in reading order. The tiles’ labels work too. With several empty cells, put the row and column of the one to fill first: (2,3)R.
moves-notation-graph = List the tiles that slide, or write each move by its places: 5>1 goes from place 5 to place 1.
moves-long-paste =
    { $count ->
        [one] { $count } character
       *[other] { $count } characters
    } pasted
# The label of a switch between the next two.
moves-start = Start from
moves-start-here = this position
moves-start-origin = the start
moves-back-to-review = Back to the review
moves-other-letters = Read them that way
moves-play-legal = Play up to there
moves-play = Play them
moves-made =
    The { $count ->
        [one] { $count } move
       *[other] { $count } moves
    } made so far

## Moves that are pasted with their own board

pasted-tally = At the goal: { $solved } of { $total }.
pasted-whose = Whose moves
pasted-board = The pasted board
pasted-start = The moves start from this pasted board.

## The review of a solution. A move is lost if it does not bring the goal nearer.

review-metric = Counted in
review-these = These moves
review-shortest = The shortest
review-unknown = not known
review-at-least = at least { $count }
review-none-lost = No move was lost.
review-lost =
    { $count ->
        [one] { $count } move was lost, by moves that did not bring the goal nearer:
       *[other] { $count } moves were lost, by moves that did not bring the goal nearer:
    }
review-loops = There was no time to find every lost move. These go round in a loop:
review-no-loops = There was no time to find every lost move. No loop was found.
review-move = move { $move }
review-moves = moves { $first }–{ $last }
review-more = and { $count } more
review-lost-at-move = { $lost } lost at move { $move }
review-lost-at-moves = { $lost } lost at moves { $first }–{ $last }
