# The size of a board.
size = { $rows } × { $columns }
# The name of a cell.
place = row { $row }, column { $column }
no-cells = A board needs at least one row and one column.
too-many-cells = A board of { $rows } × { $columns } is over the limit of { $limit } cells.
