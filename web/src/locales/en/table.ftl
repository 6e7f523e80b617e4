suit-name = { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
        [S] spades
       *[trumps] trumps
    }
rank-name = { $rank ->
        [r2] two
        [r3] three
        [r4] four
        [r5] five
        [r6] six
        [r7] seven
        [r8] eight
        [r9] nine
        [rT] ten
        [rJ] jack
        [rQ] queen
        [rK] king
       *[rA] ace
    }
card-name = { $rank } of { suit-name }
trump-card = { $card }, trump

we = We
they = They
dealer = Dealer
    .mark = D
away = not connected
deal-number = Deal { $deal }
score-of = Score: { $score }
tricks-of = Tricks: { $tricks }
seconds-left = Seconds left: { $seconds }
your-hand = Your cards
your-turn = Your turn
your-lead = Your lead
your-call = Your call

now-lots = Drawing lots for the dealer…
now-first-dealer = { $who ->
        [me] You deal first
       *[other] { $name } deals first
    }
now-shuffle = { $who ->
        [me] You shuffle
       *[other] { $name } shuffles
    }
now-cut = { $who ->
        [me] You cut
       *[other] { $name } cuts
    }
now-deal = { $who ->
        [me] You deal
       *[other] { $name } deals
    }
now-sorting = Time to sort your cards
now-turn = { $name } to play
now-between = The next deal is coming
trick-taken = { $who ->
        [me] Your trick
       *[other] { $name } takes it
    }: { $why ->
        [highest_trump] highest trump
        [only_trump] the only trump
       *[highest_of_suit] highest of the suit
    }{ $points ->
        [0] {""}
       *[other] , +{ $points }
    }

note = Note
put-back = Put the card back
give-play = { $leads ->
        [true] Lead
       *[false] Play
    } { $card }

why-wait = It is not your turn yet.
why-deal_over = This deal is over.
why-must_follow = The lead was in { suit-name }, and you hold { $cards }.
why-play_a_card = It is time to play a card.
why-not_now = That cannot be done now.
why-not_in_hand = That card is not in your hand.
why-unreadable = That is not a move in this game.

table-tools = Table
menu = Menu
side-panel = Score and rules
panel-menu = Menu
panel-sheet = Score sheet
panel-ladder = Which card beats which
panel-last-trick = Last trick
panel-house-rules = House rules
panel-primer = The game in one minute
panel-settings = Settings
panel-keys = Keyboard and screen reader
panel-leave = Leave the table
switch-to-3d = Show the table in 3D
switch-to-2d = Show the table in 2D
next-camera = Next camera
no-3d = This browser cannot show 3D just now, so the table is in 2D.
sound-on = Turn the sound on
sound-off = Turn the sound off
home-keeping-seat = Home (your seat is kept)
leave-alone = The match will end here, unfinished.
leave-company = A bot will play for you. You can come back by the same link and take your seat again.
stay = Stay
watching = You are watching. The players' cards stay hidden.
stood-in = A bot is playing for you.
take-seat-back = Take my seat back
deals-so-far = Deals so far
no-trick-yet = No trick has been taken in this deal yet.
ladder-trumps = Trumps, high to low. Yours are ringed.
ladder-plain = Plain suits, high to low.
full-rules = The full rules

deal-over = The deal is over
last-deal = The last deal:
match-over = The match is over
table-closed = The match was left unfinished
continue = Continue
rematch = Rematch
rematch-offered = { $name } offers a rematch.
partner-named = Partner: { $name }
change-seats = Change seats
download-record = Save the record

commentary = Commentary
aloud-dealt = { $who ->
        [me] Deal { $deal }. You are the dealer.
       *[other] Deal { $deal }. { $name } is the dealer.
    }
aloud-turn-up = The turn-up is the { $card }.
aloud-speaker = { $who ->
        [me] You
       *[other] { $name }
    }
aloud-play = { aloud-speaker }: { $card }.
aloud-face-down = cards face down: { $count }
aloud-says = { aloud-speaker }: { $words }
aloud-winning = { $who ->
        [me] You are winning the trick.
       *[other] { $name } is winning the trick.
    }
aloud-no-trick = No card has been played to this trick.
aloud-low-time = Your time is running out.
aloud-hand = { $count ->
        [0] You have no cards.
       *[other] Your cards: { $cards }.
    }
read-hand = Read my cards
read-trick = Read the trick
read-score = Read the score
keys-help =
    Tab moves between buttons, and ← → between your cards.
    Enter or Space chooses the card, or presses the button.
    With a screen reader, H reads your hand, T the trick, and S the score.
    If you order your hand yourself, Shift with ← → moves a card.
    Esc closes a window, or puts a selected card back.

practice = Practice
    .about = Everybody at the table may ask the expert for a hint. The match counts for no rating or statistic.
    .without-expert = A player alone with bots may take a move back. The match counts for no rating or statistic. These rules have no expert yet, so there are no hints.
hint = Hint
    .thinking = The expert is thinking…
    .advice = Hint: { $action }.
take-back = Take back
to-replay = Replay and review
    .without-review = Replay
open-record = Open a saved match
refused-no_expert = There is no expert for these rules yet, so there are no hints or reviews.
refused-nothing_to_take_back = You have made no choice to take back yet.
ask-nothing = You have nothing to call. Everybody is asked, so that nobody can tell who has.
