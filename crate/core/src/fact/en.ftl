# Two whole sentences, one after the other.
two-sentences = { $first } { $second }
# The user's own words.
verbatim = { $text }
internal-fault = This is a fault in slidelab itself: { $detail }. Please report it.
bad-argument = An argument is not valid: { $detail }.
verdict =
    { $solvable ->
        [true] Solvable. { $reason }
       *[false] Impossible. { $reason }
    }
