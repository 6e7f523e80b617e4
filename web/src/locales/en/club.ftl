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
play-again = Again with bots: { $game }
more-games = More games
    .named = { more-games }: { $games }
other-ways = Lesson, friends, rules
take-lesson = Learn to play in 5 minutes
with-friends = With friends
return-to-table = Return
waiting-for-players = Waiting for players
against-bots = Against bots

guest-names = Maple, Birch, Rowan, Aspen, Cedar, Willow, Amber, Clover, Heather, Juniper
bot-names = Fox, Owl, Elk, Hare, Lynx, Wolf, Bear, Crow, Seal, Swan
bot-name = Bot { $name }
bot-tag = bot

your-name = Your name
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
    .far = How to reach friends further away

claim-offer = Were you playing here in another browser?
claim-seat = I am { $name } (seat { $seat })
claim-waiting = Waiting for another player to confirm that it is you.
claim-asked = Somebody in a new browser ({ $claimant }) asks for this seat: { $name }. If you agree, they have it from the next deal.
claim-approve = Let them in
claim-refuse = Refuse
claim-done = { $name } now plays in this seat: { $holder }. Confirmed by { $approver }.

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
refused-table_full = No seat is to be had at this table.
refused-seat_taken = Somebody has just taken that seat.
refused-already_started = The match has already started.
refused-already_seated = You already have a seat here.
refused-not_host = Only the table's host can do that.
refused-not_seated = You have no seat at this table.
refused-not_finished = The match is not over yet.
refused-seat_connected = That player is at the table now.
refused-nobody_to_approve = There is no other player here to confirm that it is you.
refused-no_claim = That request has already been answered.
claim-title = Ask for the seat
    .about = If another player agrees, you have the seat from the next deal. You play as a newcomer, under this name.
    .ask = Ask for the seat
claim-granted = From the next deal { $claimant } plays in this seat: { $name }. Confirmed by { $approver }. Until then a bot does.
claim-yours = { $name } is playing in your seat, from another browser.
claim-saw-hand = Whoever had your seat has seen the cards that you hold in this deal.
waiting-for-return = Every seat is taken. The match begins when everybody has this page open.
sit-elsewhere = Take another seat
decline-seat = No, thank you
the-host = the host
awaited-missing = Waiting for { $name }, who is not connected.
awaited-idle = Waiting a long time for { $name }.
awaited-soon = After a minute you can go on without them.
go-on-without = Call a bot
take-over-as-host = Take over as host
hurried = { $role ->
        [again] { $name } has been warned again. Unless they play, a bot stands in.
        [host] { $name } has been warned. Unless they answer, the table gets a new host.
       *[player] { $name } has been warned. Unless they answer, a bot stands in.
    }
hurried-me = { $role ->
        [again] The others are waiting for you. Unless you play now, a bot plays for you.
        [host] The others are waiting for you. Unless you answer, one of them becomes the host.
       *[player] The others are waiting for you. Unless you answer, a bot plays for you.
    }
i-am-here = I am here
keep-waiting = Keep waiting
refused-too_soon = Give them a little longer.
refused-members_seat = That seat belongs to a member. Sign in to take it.
refused-link_expired = This link kept a partner's seat, which is no longer kept. You can take another seat.
refused-bad_request = The club did not understand that. Please reload the page.
refused-bad_message = { refused-bad_request }
refused-stale_version = The table has moved on meanwhile.
refused-not_your_turn = It is not your turn.
refused-illegal_action = The rules do not allow that now.
refused-bad_moment = That deal is over. Choose a moment within one.
refused-not_practice = Hints and take-backs are only for practice tables.
refused-not_alone = Only a player alone with bots can take a move back.
refused-changed = The account has just changed. Please try again.
