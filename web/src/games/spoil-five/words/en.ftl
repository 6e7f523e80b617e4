spoil-five-trumps = Trumps { $suit }
spoil-five-race = Leader: { $best } of { $target }
spoil-five-draw-seats = Draw new seats

spoil-five-rule-robbing = Robbing
    .about = The holder of the trump ace may take the turn-up in exchange for any card.
spoil-five-rule-renege = Holding back a top trump
    .about = A top trump may always be held back when a lower trump is led. Some tables also let a sole top trump be held back against any lead.
    .value = { $value ->
        [any-sole] A sole one, always
       *[above-lead] Above the lead
    }

spoil-five-primer =
    The turned card names trumps. The highest are the five, the jack, and ⟦AH⟧, which is always a trump.
    Among red number cards the higher wins, and among black ones the lower.
    Follow suit or play a trump, as you like. If you have none of the suit, play anything.
    When a trump is led you must play one, but you may keep a top trump that is higher than the lead.
    .figure = The highest trumps, when spades are trumps.

spoil-five-chapter-trumps = Trumps
    .text = The three top trumps are the five of trumps, the jack of trumps, and ⟦AH⟧, which is a trump in every deal.
    .hearts = Hearts as trumps, high to low.
    .diamonds = Diamonds as trumps.
    .black = Spades as trumps; clubs go the same way. The two beats the ten.
spoil-five-chapter-plain = Plain suits
    .text = The king is highest. After the court cards, remember: high in red, low in black.
    .red = Plain diamonds, with the ace lowest. Hearts go the same way, without their ace.
    .black = Plain clubs; spades go the same way.
spoil-five-chapter-deal = The deal, and robbing
    .text =
        The dealer's right neighbour cuts. Everybody gets two cards, then three. The next card is turned up, and its suit is trumps.
        If you hold the ace of that suit, you may rob on your turn in the first trick: announce it, take the turn-up, and discard any card face down. Or keep silent, and just play.
        If the turn-up is itself the ace, the dealer may take it before the first lead.
spoil-five-chapter-play = Playing a trick
    .text =
        The dealer's left neighbour leads any card. If it is plain and you hold that suit, follow it or play a trump, as you choose. If you do not hold it, play anything.
        The highest trump takes the trick, or else the highest card of the suit led. The winner leads next.
    .trick = With spades as trumps, ⟦9S⟧ beats the king that was led.
spoil-five-chapter-renege = When a trump is led
    .text =
        You must play a trump if you have one. But you may hold back a top trump that is higher than the card led. Only the led card counts, and not a higher one played after it.
        So a led five forces out a sole jack or ⟦AH⟧, and a led jack forces out a sole ⟦AH⟧.
    .held = The last player's only trump is ⟦JS⟧. It is higher than the queen that was led, so it may be kept.

spoil-five-ask-turned_ace = You may take the turned { $turnUp }. Choose a card from your hand to discard.
spoil-five-ask-play = Trump ace! To take { $turnUp }, choose a card to discard.
spoil-five-do-pass = Leave it
give-rob = Discard { $card }
call-rob = Take { $turnUp }
do-rob = Take the turn-up, and discard { $card }
says-rob = Ace of trumps!
says-leave-ace = I leave it
why-follow_or_trump = The lead was in { suit-name }, and you hold { $cards }. Follow suit or play a trump.
why-forced_out = { $led } was led, and it forces out your { $cards }.
why-turned_ace_first = First take the turned ace, or leave it.
why-no_robbing = This table plays without robbing.
why-too_late_to_rob = The turn-up can no longer be taken.
why-name_discard = Choose the card to discard.
why-rob_needs_ace = Only the holder of { $cards } may take the turn-up.
