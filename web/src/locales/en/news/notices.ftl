no-news = Nothing yet. Invitations, and news of your tables and tournaments, will come here.
more-news = { $more } more
onward =
    .table = Go to the table
    .result = See the result
    .lobby = Find a table
    .tournament = Open the tournament
    .calendar = Other tournaments
    .account = Your account
    .friends = Your friends
notice-invited = { $name } invites you to play { $game }.
    .late = { $name } invited you to play { $game }. That table is no longer waiting.
notice-rematch = { $name } offers a rematch of { $game }.
notice-removed = { $game }: the host, { $name }, has taken you off the table.
notice-seat_lapsed = { $game }: your seat was given up, because you were away before the start.
notice-booking_lapsed = { $game }: you did not get the seat, because the table's page was closed at the deal.
notice-table_closed = { $game }: your table has closed, because somebody left it or did not come.
notice-stood_in = { $game }: the table waited for you, and then a bot stood in. You can take your seat back until the match ends.
notice-forfeited = { $game }: a rated match has ended without you, or a bot played most of it. It counts as a loss.
notice-host_changed = { $game }: you did not answer, so { $name } is now the table's host. You still have your seat.
notice-claim_refused = { $game }: your request for a seat was not granted. You can ask again, or go back to the browser where you were playing.
notice-seat_claimed = { $game }: { $name } has been given your seat, in another browser. If that is not you, take it back at the table.
notice-seat_taken_back = { $game }: the seat that you asked for has gone back to its first holder, { $name }.
notice-cancelled = { $tournament }: the tournament has been cancelled.
notice-moved = { $tournament }: the start has moved to { $when }, because the club was down or its calendar has changed. You are still entered.
notice-partner_left = { $tournament }: your partner is no longer playing with you. You are still in. Until you are seated you can invite another; after that a bot takes their place.
notice-not_checked_in = { $tournament }: you did not check in, so the tournament went without you.
notice-series_ended = { $tournament }: nobody came three times running, so your series has ended.
notice-struck = { $tournament }: the organiser or a moderator has removed you.
notice-no_show = { $tournament }: you did not come to your table in time, so you are out.
notice-left_round = { $tournament }: your table ended while you were away, so you play no further.
notice-knocked_out = { $tournament }: you lost that round, and are knocked out.
notice-bye = { $tournament }: there is no opponent for you in round { $number }, so you have a bye: a round without a game. Stay in the club for what follows.
notice-placed = { $tournament } is over. Your place: { $number }.
notice-medal = { $tournament }: you have won { $number ->
        [1] gold
        [2] silver
       *[3] bronze
    }! The medal is on your profile.
notice-mute = A moderator has muted you until { $when }. You can still play, but not chat or choose names.
notice-unmute = A moderator has lifted your mute. You can chat again.
notice-rename = A moderator has changed your name. If you have an account, sign in with the new one.
notice-unlock = You can choose your own name again.
notice-unban = Your ban has been lifted. Welcome back.
