any = Any
rated = Rated
casual = Casual
speed-none = No clock
speed-slow = Slow, { $seconds } s
speed-normal = Normal, { $seconds } s
speed-fast = Fast, { $seconds } s
speed-other = { $seconds } s
clock = Time for a turn
    .about = Each deal also gives you a reserve of twice that. When it runs out, a bot plays the turn. With no clock, a table can rest for days.

lobby = Tables
find-opponents = Find opponents
quick-match-of = Quick match: { $game }
filters = Filters{ $count ->
        [0] {""}
       *[other] {" "}({ $count })
    }
filter-pack = Cards in the pack
clear-filters = Clear the filters
tables-in-play = In play
no-tables = None just now.
no-tables-pass = None that pass your filters.
seats-taken = { $taken } of { $seats }
bots-count = bots: { $count }
rating-range = Rating { $lowest }–{ $highest }
join-table = Join
watch = Watch

searching = Looking for opponents…
seeking = People looking now, you included: { $count }
stop-searching = Stop looking
nobody-yet = Not enough people yet. You can start with bots, unrated: whoever comes takes a bot's seat between deals.
start-with-bots = Start with bots
join-others = Join a table that has room
must-wait = Please wait { $minutes } min

access = Who can come
is-public = List it for everybody
    .about = Anybody can find a listed table and sit down. Otherwise only those with the link can.
is-rated = Rated
    .about = The result changes the players' ratings, and leaving counts as a loss.
bots-not-rated = A match that starts with a bot is not rated.
has-spectators = Spectators
    .about = They see no hands, and their chat does not reach the players.
rating-lowest = Lowest rating
rating-highest = Highest rating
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
mute = Mute
unmute = Unmute
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-well-played = Well played!
phrase-thanks = Thanks
phrase-oops = Oops
phrase-one-moment = One moment
phrase-good-game = Good game!
phrase-goodbye = Goodbye

profile = Profile
is-member = Member of the club
is-guest = Guest
is-bot-account = A program plays for this account
leaders = Best players
    .about = Members, by rating. A place takes a rated match against players who have finished five. The question mark goes after about ten such matches.
no-leaders = No member has earned a place yet.
rating-of = Rating { $rating }
rating-now = Your rating: { $rating } ({ $change })
    .small = Newcomers, people on your own network, and those you have already met today count for little. So does a match left at 0:0.
rating-spared = Somebody else left this match, so your rating stays as it was.
rating-chart = Rating from { $first } to { $last }. Lowest { $lowest }, highest { $highest }.
rated-matches = Rated matches: { $count }
tally-won = Matches won
tally-lost = Matches lost
tally-left = Matches left
outcome-won = Won
outcome-lost = Lost
outcome-left = Left
match-history = Matches
no-matches = No finished matches yet.
earlier-matches = Earlier matches
open-match = Open

refused-no_player = There is no such player.
refused-must_wait = You have left several matches lately, so public and rated play must wait a little. You can still play with bots and friends.
refused-removed = The host has taken you off this table.
refused-out_of_range = Your rating is outside this table's range.
refused-not_reclaimable = A seat can be reclaimed only at a private, unrated table.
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
rated-targets = In this game, that is a target of { $least } to { $most }.
refused-bad_range = The lowest rating is above the highest.
refused-own_account = Another of your accounts is already here. A member and their bot accounts count as one player.
refused-blocked_here = Somebody whom you have blocked is at this table.
refused-too_many_seats = You, or others on your network, are at too many listed or rated tables. Finish or leave one first.
refused-too_many_listed = You, or others on your network, have too many listed tables waiting. Leave one first.
