## The header

# A phone leaves out what is in <wide>.
share-button =
    { $task ->
        [quiz] Share<wide> quiz</wide>
        [challenge] Share<wide> challenge</wide>
       *[none] Share
    }
share-button-tip = Copy a link to this puzzle
export-title = Export or save

## After Share

share-quiz-copied = Quiz link copied.
share-challenge-copied = Challenge link copied.
share-replay-copied = Replay link copied.
share-chat-may-cut = It has { $count } characters, so a chat program may cut it. A file is safer there.
share-photo-left-out = Your photo is not in the link. To add it, see “Use a picture” under More.
share-opens-as-set = It opens the puzzle as it was set.
