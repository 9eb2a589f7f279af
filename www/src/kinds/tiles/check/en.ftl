check-title = Check my puzzle
check-size = Size
check-size-other = Other
check-rows = Rows
check-columns = Columns
check-clear = Clear
check-grid = Your puzzle
check-typing = Type each number and a space, and 0 for the empty cell. The arrow keys choose a cell, and Backspace undoes.
check-cell = Row { $row }, column { $column }: { $tile }
check-cell-empty = Row { $row }, column { $column }: the empty cell
check-cell-unfilled = Row { $row }, column { $column }: not filled in
check-ask =
    { POINTER() ->
        [touch] Tap the numbers as they lie, row by row.
       *[mouse] Click or type the numbers as they lie, row by row. The empty cell is 0.
    }
check-mend = What lies in this cell?
check-skipped = I skipped one here
check-compare =
    { POINTER() ->
        [touch] Is it just like yours, the empty cell too? Tap a cell to change it.
       *[mouse] Is it just like yours, the empty cell too? Click a cell to change it.
    }
check-keypad = Numbers
check-key-used = { $tile }, used
check-key-empty = Empty cell
check-key-empty-used = Empty cell, used
check-undo = Undo
check-goal = When solved, the empty cell is
check-goal-last = last
check-goal-first = first
check-it = Check it
check-photo-add = Photo
check-photo-advice = Show a photo to copy from. It stays on this device.
check-photo = Your photo of the puzzle
check-photo-remove = Remove the photo
check-photo-refused = This browser cannot show “{ $file }” as a picture. Try a JPEG, a PNG or a screenshot.
