address-held-no-board = That board was too large for a link. Ask for it as a file instead.

## The ways to count moves.

metric-steps-name = Steps
metric-steps-rule = A move is one piece going one cell.
metric-lines-name = Lines
metric-lines-rule = A move is one straight push, however far.
metric-pieces-name = Pieces
metric-pieces-rule = A move is one piece going anywhere it can.
