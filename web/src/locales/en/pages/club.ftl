new-table = New table
preset = Kind of match
create-table = Create the table
start-match = Start the match
expected-length = A match to { $target } takes about { $count } { $unit ->
        [hours] hours
       *[minutes] { $count ->
            [one] minute
           *[other] minutes
        }
    }.
