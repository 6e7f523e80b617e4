penki-kirciai-preset-quick = About 15 minutes
penki-kirciai-preset-quick-about = A short match, with a target to suit the number of players.
penki-kirciai-preset-classic = Classic, to 30
penki-kirciai-preset-classic-about = The full match, won by the first to reach 30 points.
penki-kirciai-goal = Points. The first to reach { $target } wins.
penki-kirciai-round-total = Points in this round.
penki-kirciai-trumps = Trumps { $suit }
penki-kirciai-race = Leader: { $best } of { $target }
penki-kirciai-draw-seats = Draw new seats
penki-kirciai-winner = { $who ->
        [me] You win the match!
       *[other] { $names } wins the match
    }

penki-kirciai-scored = { $who ->
        [me] You score
       *[other] { $name } scores
    } { $points } { $points ->
        [one] point
       *[other] points
    }.
penki-kirciai-win = Three tricks!
    .detail = { penki-kirciai-scored }
penki-kirciai-jink = All five!
    .detail = { penki-kirciai-scored }
penki-kirciai-failed_jink = The jink has failed.
    .detail = { $who ->
        [me] You went for all five and lost a trick.
       *[other] { $name } went for all five and lost a trick.
    } Nobody scores.
penki-kirciai-spoil = Spoilt.
    .detail = Nobody can reach three tricks, so nobody scores.

penki-kirciai-tally-win = Three tricks taken
penki-kirciai-tally-jink = All five taken
penki-kirciai-tally-failed_jink = Jinks that failed

penki-kirciai-rule-target = Points to win
    .about = The first player to reach this score wins. With many players few deals score, so a match takes much longer.
penki-kirciai-rule-robbing = Robbing
    .about = The holder of the trump ace may take the turn-up in exchange for any card.
penki-kirciai-rule-jink = Going for all five
    .about = A player who takes the first three tricks may play on for all five: double points, or none.
penki-kirciai-rule-renege = Holding back a top trump
    .about = A top trump may always be held back when a lower trump is led. Some tables also let a sole top trump be held back against any lead.
    .value = { $value ->
        [any-sole] A sole one, always
       *[above-lead] Above the lead
    }

penki-kirciai-primer =
    Everybody plays alone, with five cards. Take three tricks to score, or stop the others from doing so.
    The turned card names trumps. The highest are the five, the jack, and ⟦AH⟧, which is always a trump.
    Among red number cards the higher wins, and among black ones the lower.
    Follow suit or play a trump, as you like. If you have none of the suit, play anything.
    When a trump is led you must play one, but you may keep a top trump that is higher than the lead.
    The first to reach { $target } wins.
    .figure = The highest trumps, when spades are trumps.

penki-kirciai-rules = The rules of Penki Kirčiai
    .source = The club follows a Lithuanian description. Where that is silent, as on when to rob and when a spoilt deal ends, it follows traditional Spoil Five or makes its own choice.
penki-kirciai-chapter-aim = The aim
    .text =
        Two to ten people play, each alone. Whoever takes three of the five tricks scores; the others try to spoil it.
        The first to reach the agreed score wins the match.
penki-kirciai-chapter-trumps = Trumps
    .text = The three top trumps are the five of trumps, the jack of trumps, and ⟦AH⟧, which is a trump in every deal.
    .hearts = Hearts as trumps, high to low.
    .diamonds = Diamonds as trumps.
    .black = Spades as trumps; clubs go the same way. The two beats the ten.
penki-kirciai-chapter-plain = Plain suits
    .text = The king is highest. After the court cards, remember: high in red, low in black.
    .red = Plain diamonds, with the ace lowest. Hearts go the same way, without their ace.
    .black = Plain clubs; spades go the same way.
penki-kirciai-chapter-deal = The deal, and robbing
    .text =
        The dealer's right neighbour cuts. Everybody gets two cards, then three. The next card is turned up, and its suit is trumps.
        If you hold the ace of that suit, you may rob on your turn in the first trick: announce it, take the turn-up, and discard any card face down. Or keep silent, and just play.
        If the turn-up is itself the ace, the dealer may take it before the first lead.
penki-kirciai-chapter-play = Playing a trick
    .text =
        The dealer's left neighbour leads any card. If it is plain and you hold that suit, follow it or play a trump, as you choose. If you do not hold it, play anything.
        The highest trump takes the trick, or else the highest card of the suit led. The winner leads next.
    .trick = With spades as trumps, ⟦9S⟧ beats the king that was led.
penki-kirciai-chapter-renege = When a trump is led
    .text =
        You must play a trump if you have one. But you may hold back a top trump that is higher than the card led. Only the led card counts, and not a higher one played after it.
        So a led five forces out a sole jack or ⟦AH⟧, and a led jack forces out a sole ⟦AH⟧.
    .held = The last player's only trump is ⟦JS⟧. It is higher than the queen that was led, so it may be kept.
penki-kirciai-chapter-scoring = Scoring
    .text =
        Three tricks score one point for each opponent: 5 points at a table of six.
        If you take the first three, you may stop, or go for all five. All five score double; lose one, and nobody scores.
        When nobody can reach three tricks, the deal is spoilt, and passes to the left like any other.

penki-kirciai-ask-turned_ace = You may take the turned { $turnUp }. Choose a card from your hand to discard.
penki-kirciai-ask-play = Trump ace! To take { $turnUp }, choose a card to discard.
penki-kirciai-ask-jink = Three tricks! Stop and score { $stop }, or go for all five: { $jink } points, or none if you lose a trick.
give-rob = Discard { $card }
call-rob = Take { $turnUp }
call-stop = Stop: +{ $stop }
call-jink = All five: +{ $jink } or 0
do-rob = Take the turn-up, and discard { $card }
do-stop = Stop
do-jink = Go for all five
penki-kirciai-do-pass = Leave it
penki-kirciai-call-pass = { penki-kirciai-do-pass }
says-rob = Ace of trumps!
says-leave-ace = I leave it
says-stop = I stop
says-jink = All five!
why-follow_or_trump = The lead was in { suit-name }, and you hold { $cards }. Follow suit or play a trump.
why-forced_out = { $led } was led, and it forces out your { $cards }.
why-jink_first = First choose: stop, or go for all five.
why-turned_ace_first = First take the turned ace, or leave it.
why-no_robbing = This table plays without robbing.
why-too_late_to_rob = The turn-up can no longer be taken.
why-name_discard = Choose the card to discard.
why-rob_needs_ace = Only the holder of { $cards } may take the turn-up.

penki-kirciai-table-score = points: { $score }
penki-kirciai-board-figures = Points
