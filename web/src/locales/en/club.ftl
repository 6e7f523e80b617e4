yes = Yes
no = No
and = {" "}and{" "}
close = Close
home = Home
rules = Rules
game = Game
players = Players
seats = Seats
connecting = Connecting…
reconnecting = No connection. Reconnecting…
nothing-here = Nothing here

home-title = Pull up a chair
home-lead = Play with friends or bots. It is free, and there is nothing to sign up for.
colophon = Kozyr is free software. Court cards by Adrian Kennard.
play-now = Play now
take-lesson = Learn to play in 5 minutes
with-friends = With friends
my-tables = Your tables
return-to-table = Return
waiting-for-players = Waiting for players
against-bots = Against bots

guest-names = Maple, Birch, Rowan, Aspen, Cedar, Willow, Amber, Clover, Heather, Juniper
bot-names = Fox, Owl, Elk, Hare, Lynx, Wolf, Bear, Crow, Seal, Swan
bot-name = Bot { $name }
bot-tag = bot

new-table = New table
your-name = Your name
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
occupant-open = A person
occupant-easy = Easy bot
occupant-normal = Normal bot
occupant-expert = Expert bot
seat-mine = You
seat-left = Opponent on your left
seat-partner = Your partner
seat-right = Opponent on your right
seat-number = Seat { $seat }
seat-team = Team { $team }
seat-open = Open seat
seat-held = seat kept

waiting-for = The match begins when { $count ->
        [one] one more player sits
       *[other] { $count } more players sit
    } down.
match-begins = The match has begun
sit-down = Sit down
sit-here = Sit here
move-here = Move here
add-bot = Seat a bot
free-seat = Free the seat
invite = Invite friends
invitation-link = Invitation link
invitation-text = Come and play { $game }!
copy-link = Copy the link
share-link = Share
copied = Copied. Send it to your friends.
copy-by-hand = The link is selected: copy it from there.
qr-code = QR code of the invitation link
reach-anywhere = Send this link. Your friends need no account.
reach-local-network = This link works for friends on the same Wi-Fi network.
reach-this-computer = This link works only on this computer.
    .near = For friends on your Wi-Fi, start the club again like this. Nothing will be lost:
    .far = For friends further away, give the club a public address, as docs/hosting.md explains:

claim-offer = Were you playing here in another browser?
claim-seat = I am { $name } (seat { $seat })
claim-waiting = Waiting for another player to confirm that it is you.
claim-asked = Somebody in a new browser says that they are { $name }. If you agree, they get that seat and see its cards.
claim-approve = Let them in
claim-refuse = Refuse
claim-done = { $name } is back, in another browser. Confirmed by { $approver }.

refused-unknown = That did not work. Please try again.
refused-offline = The club cannot be reached. Check your connection and try again.
refused-unavailable = The club is busy for a moment. Please try again.
refused-stale_client = The club has been updated. Please reload the page.
refused-rate_limited = That is too many at once. Wait a little and try again.
refused-too_many_sockets = Too many of the club's pages are open in this browser or on this network. Close some.
refused-too_large = That is too long. Shorten it and try again.
refused-unauthorized = The club does not recognise this browser. Allow cookies and reload the page.
refused-wrong_origin = The club does not expect this address. Its operator must set --public-url.
refused-bad_name = A name needs 1 to 32 visible characters.
refused-bad_seats = The seats cannot be arranged like that. At least one must be a person's.
refused-bad_table = One of the house rules is out of range.
refused-no_page = There is no such page. Check the link.
refused-no_table = There is no such table. Check the link.
refused-table_unreadable = This table is damaged. Please tell the club's operator.
refused-table_closed = This table has closed.
refused-table_full = Every seat is taken.
refused-seat_taken = Somebody has just taken that seat.
refused-already_started = The match has already started.
refused-already_seated = You already have a seat here.
refused-not_host = Only the table's host can do that.
refused-not_seated = You have no seat at this table.
refused-not_finished = The match is not over yet.
refused-seat_connected = That player is at the table now.
refused-nobody_to_approve = There is no other player here to confirm that it is you.
refused-no_claim = That request has already been answered.
