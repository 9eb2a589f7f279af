textbook-board-too-large = A board of { $size } is over the limit of { $limit } cells for the textbook searches.
