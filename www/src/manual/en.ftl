manual-title = Manual
manual-back = Back to the laboratory
