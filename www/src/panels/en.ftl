## Words that the panels of several kinds of puzzle share.

goal-card-title = Can it reach the goal?
# For screen readers: a headline such as "Impossible", and the sentence that explains it.
goal-card-spoken = { $verdict }. { $reason }
# A number that stands alone, such as 1.05 × 10¹³.
panel-about = about { $magnitude }
panel-hide-digits = Hide the digits
panel-tool-erase = Erase
