# For a table with a stock, or with several cards to an action.

trumps = Trumps
stock-of = Cards in the stock: { $count }.
aloud-stock = { stock-of } Trumps are { suit-name }.
aloud-drawn = You draw: { $cards }.
aloud-covers = { $card } on { $covered }
aloud-thrown = thrown, { $cards }
aloud-taken-back = The cards on the table go back to their hands.
aloud-may-call = You also have the button “{ $call }”
face-down = A card, face down
set-thrown = thrown
put-all-back = Put the cards back
use-play = { $leads ->
        [true] Lead
       *[false] Beat
    }
pick-cards = { $count }{"\u00A0"}{ $count ->
        [one] card
       *[other] cards
    }
pick-lead = Your lead: choose cards
pick-answer = Beat or throw { pick-cards }
pick-throw = You cannot beat. Throw { pick-cards }
pick-more = Choose { $count } more
pick-fewer = Too many. Put back { pick-cards }
pick-no-set = Lead cards of one suit
pick-led = { pick-cards } chosen
pick-beats = { $count ->
        [1] This card beats
       *[other] These cards beat
    }
pick-no-beat = { $count ->
        [1] This card does not beat
       *[other] These do not beat them all
    }
pick-wasteful = You could beat!
pick-anyway = Throw anyway
