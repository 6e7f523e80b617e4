tournaments = Tournaments
    .about = Times are by your own clock. Anybody may enter, guests too.
a-bot = a bot

format = Format
    .swiss = Swiss
    .knockout = Knockout
    .duplicate = Duplicate

starts-in =
    .days = In { $days } days
    .hours = In { $hours } h { $minutes } min
    .minutes = In { $minutes } min{ $seconds ->
        [0] {""}
       *[other] {" "}{ $seconds } s
    }
tournament-soon = { $name } starts { $minutes ->
        [0] now
       *[other] in { $minutes } min
    }.
table-is-ready = { $name }: your table is waiting.

check-in = I am here

standings = Standings
    .table = Table of standings
    .place = No.
    .score = Score
    .round = Reached
    .opponents = Opp.
    .of-round = R{ $number }
    .seed = Seed
    .season = Season
round-number = Round { $number }
round-deal = Deal { $deal } of { $deals }
round-over = Your round is over
to-tournament = To the tournament
leave-tournament = Unless you come back before this table ends, you are out of the tournament.

refused-no_tournament = There is no such tournament. Check the link.
refused-bad_tournament = One of the tournament's settings is out of range.
refused-bad_start = A tournament must start between now and 90 days ahead.
refused-too_many_tournaments = You, or others on your network, have too many tournaments already.
refused-tournament_full = This tournament is full.
refused-already_entered = You and your bot accounts have one entry between you.
refused-too_many_entries = You, or others on your network, have too many entries in tournaments at that time.
refused-no_such_pair = That partner's link is no longer open. You can enter by yourself.
refused-out_of_tournament = You are out of this tournament.
refused-entries_closed = This tournament takes no more entries.
refused-not_organiser = Only the organiser can do that.
refused-not_open_to_you = This tournament is not open to you: it is only for people, or only for bot accounts.
