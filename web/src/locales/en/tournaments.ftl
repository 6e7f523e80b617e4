tournaments = Tournaments
    .about = Times are by your own clock. Anybody may enter, guests too.
no-tournaments = No tournament is planned.
played-on = Played: { $day }
calendar-feed = Add to my calendar
new-tournament = New tournament
create-tournament = Create the tournament
members-hold-tournaments = Any member can hold a tournament. To become one, just choose a password.
entrant-count = Entrants: { $count }
a-bot = a bot
yes-do = Yes: { $words }

format = Format
    .swiss = Swiss
    .knockout = Knockout
    .duplicate = Duplicate
format-about =
    .swiss = Everybody plays every round, of a few deals each, against those with a similar score.
    .knockout = Whole matches. The better half of each table goes on to the next round.
    .duplicate = Every table gets the same cards, and you are compared with those who held yours. So luck cancels out.
tournament-field =
    .name = Name (optional)
    .start = Start
    .public = Otherwise only those with the link can find it.
    .players = At a table
    .rounds = Rounds
    .deals = Deals in a round
    .size = Most entrants
repeats = Repeats
    .never = Once
    .daily = Every day
    .weekly = Every week

tournament-status =
    .coming = Entries are open
    .running = In play
    .finished = Finished
    .cancelled = Cancelled
    .dropped = It did not take place
tournament-hours = { $day }, from { $from } to about { $to }
starts-in =
    .days = In { $days } days
    .hours = In { $hours } h { $minutes } min
    .minutes = In { $minutes } min{ $seconds ->
        [0] {""}
       *[other] {" "}{ $seconds } s
    }
tournament-commitment = The club has fixed every deal already, by this commitment:
tournament-soon = { $name } starts { $minutes ->
        [0] now
       *[other] in { $minutes } min
    }.
table-is-ready = { $name }: your table is waiting.

enter-tournament = Enter
enter-as-partner = Enter as a pair
check-in = I am here
withdraw = Withdraw
bring-partner = Bring a partner
    .about = Whoever enters by this link plays with you. Otherwise you are given a partner.
cancel-tournament = Cancel the tournament
cancel-series = Cancel it and its repeats
entry =
    .early = You have entered. Come back from { $hour } to say that you are here.
    .due = Say that you are here, or you will not be seated.
    .missed = The tournament has started without you.
    .late = You will be seated in the next round.
    .checked_in = You are in. Stay in the club, and you will be taken to your table.
    .playing = You are taking part. If you have a table in the next round, you will be taken to it.
    .withdrawn = You have left this tournament.
    .no_show = You did not come to your table in time, so a bot took the seat.
    .removed = The organiser has taken you out of this tournament.
competitor =
    .entered = entered
    .checked_in = here
    .playing = taking part
    .withdrawn = withdrawn
    .no_show = did not come
    .removed = removed

podium = Podium
standings = Standings
    .table = Table of standings
    .place = No.
    .score = Score
    .round = Round
    .opponents = Opp.
tie-breaks =
    .swiss = A score is what you gained against your table. Ties go by your opponents' mean score (Opp.), then your best round, then the seeding.
    .duplicate = A score is what you gained against those who held the same cards. Ties go by your opponents' mean score (Opp.), then your best round, then the seeding.
    .knockout = By the round reached, then the place at its table, then the seeding.
results-csv = Results as CSV
pairings = Tables
bracket = Bracket
boards = Round { $number }, deal by deal
bye = No game this round
round-number = Round { $number }
round-deal = Deal { $deal } of { $deals }
round-over = Your round is over
to-tournament = To the tournament
leave-tournament = Unless you come back before this table ends, you are out of the tournament.
season = This season
    .about = A season is a quarter of the year. Each tournament gives a point for playing, and one for each team that finished below you.
    .played = tournaments: { $count }
trophies = Trophies
    .place = Place { $place }

refused-no_tournament = There is no such tournament. Check the link.
refused-bad_tournament = One of the tournament's settings is out of range.
refused-bad_start = A tournament must start between now and 90 days ahead.
refused-too_many_tournaments = You have ten tournaments coming already.
refused-tournament_full = This tournament is full.
refused-no_such_pair = That partner's link is no longer open. You can enter by yourself.
refused-out_of_tournament = You are out of this tournament.
refused-entries_closed = This tournament takes no more entries.
refused-not_organiser = Only the organiser can do that.
