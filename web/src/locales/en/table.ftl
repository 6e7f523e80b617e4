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

ask-last_trump = You have just one trump. You may offer it to your partner.
ask-answer = Your partner offers their last trump. To take it, choose a plain card from your hand to give back.
ask-turned_ace = You may take the turned { $turnUp }. Choose a card from your hand to discard.
ask-play = Trump ace! To take { $turnUp }, choose a card to discard.
ask-jink = Three tricks! Stop and score { $stop }, or go for all five: { $jink } points, or none if you lose a trick.
offer-held = You will offer it in a moment.
note = Note
put-back = Put the card back
give-play = { $leads ->
        [true] Lead
       *[false] Play
    } { $card }
give-offer = Offer { $card }
give-accept = Give back { $card }
give-rob = Discard { $card }
call-offer = Offer it after all
call-rob = Take { $turnUp }
call-decline = { do-decline }
call-stop = Stop: +{ $stop }
call-jink = All five: +{ $jink } or 0
call-pass = { do-pass }
do-offer = Offer { $card }
do-accept = Accept, and give back { $card }
do-decline = Decline
do-rob = Take the turn-up, and discard { $card }
do-stop = Stop
do-jink = Go for all five
do-pass = { $phase ->
        [turned_ace] Leave it
        [play] Leave it
       *[last_trump] Keep it
    }
says-offer = I offer my last trump
says-accept = I accept
says-decline = No, thanks
says-diamond-ace = I have ⟦AD⟧
says-rob = Ace of trumps!
says-leave-ace = I leave it
says-stop = I stop
says-jink = All five!

why-wait = It is not your turn yet.
why-deal_over = This deal is over.
why-must_follow = The lead was in { suit-name }, and you hold { $cards }.
why-follow_or_trump = The lead was in { suit-name }, and you hold { $cards }. Follow suit or play a trump.
why-forced_out = { $led } was led, and it forces out your { $cards }.
why-lead_ban = Your team dealt, so you may not lead a trump while you hold a plain card.
why-lead_diamond_ace = The first deal of a match opens with ⟦AD⟧.
why-last_trump_first = First offer your last trump, or keep it.
why-already_exchanged = Your team has already handed over a trump.
why-not_last_trump = You may offer a trump only if it is your only one.
why-answer_first = First accept or decline your partner's trump.
why-keep_diamond_ace = ⟦AD⟧ opens the match, so you must keep it.
why-give_back_plain = You must give back a plain card.
why-play_a_card = It is time to play a card.
why-jink_first = First choose: stop, or go for all five.
why-turned_ace_first = First take the turned ace, or leave it.
why-no_robbing = This table plays without robbing.
why-too_late_to_rob = The turn-up can no longer be taken.
why-name_discard = Choose the card to discard.
why-rob_needs_ace = Only the holder of { $cards } may take the turn-up.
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
hint = Hint
    .thinking = The expert is thinking…
    .advice = Hint: { $action }.
take-back = Take back
to-replay = Replay and review
open-record = Open a saved match
refused-nothing_to_take_back = You have made no choice to take back yet.
