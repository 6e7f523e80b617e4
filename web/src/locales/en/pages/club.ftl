new-table = New table
preset = Kind of match
single-rules = Change single rules
    .changed = Your own rules
no-expert-here = The expert does not play by these rules yet, so there are no expert bots, hints or reviews.
create-table = Create the table
start-match = Start the match
expected-length = A match to { $target } takes about { $count } { $unit ->
        [hours] hours
       *[minutes] { $count ->
            [one] minute
           *[other] minutes
        }
    }.
