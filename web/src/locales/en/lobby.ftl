speed-none = No clock
speed-slow = Slow, { $seconds } s
speed-normal = Normal, { $seconds } s
speed-fast = Fast, { $seconds } s
speed-other = { $seconds } s
clock = Time for a turn
    .about = Each deal also gives you a reserve of twice that. When it runs out, a bot plays the turn. With no clock, a table can rest for days.
    .about-days = A slow game: come when it is your turn, and close the page in between. When the time runs out, a bot plays that turn.

find-opponents = Find opponents

is-rated = Rated
    .about = The result changes the players' ratings, and leaving counts as a loss.
occupant-partner = Keep for my link
keep-for-partner = Keep for my partner
seat-for-partner = Kept for a partner
link-for = A link for
    .partner = My partner
    .anybody = The others
move-on = Move
remove-player = Remove

no-spectators = A match is in play here, and it has no spectators.
take-bots-seat = Take a bot's seat
seat-booked = You take the seat at the next deal. Keep this page open until then.
stands-in-for = { $name } is away, and a bot is standing in.
leave-rated = Unless you come back before the end, you take a rated loss. Leaving often earns a wait.

panel-chat = Chat
panel-people = People here
chat-unread = Chat: new messages
chat-lines = Messages
chat-empty = Nothing has been said yet.
chat-message = Your message
chat-send = Send
chat-watchers = Only other spectators see this chat.
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-well-played = Well played!
phrase-thanks = Thanks
phrase-oops = Oops
phrase-one-moment = One moment
phrase-good-game = Good game!
phrase-goodbye = Goodbye

rating-now = Your rating: { $rating } ({ $change })
    .small = Newcomers, people on your own network, and those you have already met today count for little. So does a match left at 0:0.
rating-spared = Somebody else left this match, so your rating stays as it was.
outcome-won = Won
outcome-lost = Lost
outcome-left = Left
open-match = Open

refused-no_player = There is no such player.
refused-must_wait = You have left several matches lately, so public and rated play must wait a little. You can still play with bots and friends.
refused-removed = The host has taken you off this table.
refused-out_of_range = Your rating is outside this table's range.
refused-not_reclaimable = A seat can be reclaimed only in a private, casual match of one sitting.
refused-muted = A moderator has muted you for a while.
refused-phrases_only = While cards that count are in play, only the quick phrases can be used.
refused-bad_chat = A message needs 1 to 200 ordinary characters.
forfeit = { $who ->
        [me] You left, so the match is lost
        [won] { $names } left, so you win
       *[other] The match is forfeited: { $names } left
    }
refused-clock_needed = A listed or rated table needs one of the usual clocks.
refused-not_ratable = A rated match needs a usual length.
refused-bad_range = The lowest rating is above the highest.
refused-own_account = Another of your accounts is already here. A member and their bot accounts count as one player.
refused-blocked_here = Somebody whom you have blocked is at this table.
refused-too_many_seats = You, or others on your network, are at too many listed or rated tables. Finish or leave one first.
refused-too_many_listed = You, or others on your network, have too many listed tables waiting. Leave one first.
speed-day = A day
speed-days = Three days
refused-not_slow = { refused-bad_request }
refused-your_turn_now = It is your turn already.
refused-fixture_closed = That fixture is decided, in play, or outside its dates.
to-league = To the league
leave-league = Unless you come back before the end, your side loses this fixture.
