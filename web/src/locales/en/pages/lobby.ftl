any = Any
rated = Rated
casual = Casual

lobby = Tables
quick-matches = Quick match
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
bots-not-rated = A match that starts with a bot is not rated.
has-spectators = Spectators
    .about = They see no hands, and their chat does not reach the players.
rating-lowest = Lowest rating
rating-highest = Highest rating

mute = Mute
unmute = Unmute

profile = Profile
is-member = Member of the club
is-guest = Guest
is-bot-account = A program plays for this account
leaders = Best players
    .about = Members, by rating. A place takes a rated match against players who have finished five. The question mark goes after about ten such matches.
no-leaders = No member has earned a place yet.
rating-of = Rating { $rating }
rating-chart = Rating from { $first } to { $last }. Lowest { $lowest }, highest { $highest }.
rated-matches = Rated matches: { $count }
tally-won = Matches won
tally-lost = Matches lost
tally-left = Matches left
match-history = Matches
no-matches = No finished matches yet.
earlier-matches = Earlier matches

rated-targets = In this game, that is a target of { $least } to { $most }.
