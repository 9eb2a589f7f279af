# The size of a board.
size = { $rows } × { $columns }
# The name of a cell.
place = row { $row }, column { $column }
