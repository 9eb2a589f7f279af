## Words that the panels of several kinds of puzzle share.

goal-card-title = Can it reach the goal?
goal-card-picture = The goal
# For screen readers: a headline such as "Impossible", and the sentence that explains it.
goal-card-spoken = { $verdict }. { $reason }
# A number that stands alone, such as 1.05 × 10¹³.
panel-about = about { $magnitude }
panel-reachable = Reachable positions
panel-hide-digits = Hide the digits
panel-tool-slide = Slide
panel-tool-erase = Erase
panel-tool-wall = Wall
panel-tool-wall-advice =
    { POINTER() ->
        [touch] Tap or drag to build walls. Start on a wall to take walls away.
       *[mouse] Click or drag to build walls. Start on a wall to take walls away.
    }
