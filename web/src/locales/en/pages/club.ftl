new-table = New table
preset = Kind of match
single-rules = Change single rules
    .changed = Your own rules
create-table = Create the table
start-match = Start the match
expected-length = A match to { $target } takes about { $count } { $unit ->
        [hours] hours
       *[minutes] { $count ->
            [one] minute
           *[other] minutes
        }
    }.
