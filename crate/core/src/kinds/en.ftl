cell-off-board = That cell is not on this board of { $size }.
wrong-kind-of-board =
    { $wanted ->
        [dominoes]
            { $found ->
                [blocks] This needs a board of dominoes, but it is a board of blocks.
               *[tiles] This needs a board of dominoes, but it is a board of tiles.
            }
        [blocks]
            { $found ->
                [dominoes] This needs a board of blocks, but it is a board of dominoes.
               *[tiles] This needs a board of blocks, but it is a board of tiles.
            }
       *[tiles]
            { $found ->
                [blocks] This needs a board of tiles, but it is a board of blocks.
               *[dominoes] This needs a board of tiles, but it is a board of dominoes.
            }
    }
cells-make-no-board = The cells do not make a board of { $size }.
