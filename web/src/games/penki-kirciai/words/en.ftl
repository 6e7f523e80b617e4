penki-kirciai-preset-quick = About 15 minutes
penki-kirciai-preset-quick-about = A short match, with a target to suit the number of players.
penki-kirciai-preset-classic = Classic, to 30
penki-kirciai-preset-classic-about = The full match, won by the first to reach 30 points.
penki-kirciai-goal = Points. The first to reach { $target } wins.
penki-kirciai-round-total = Points in this round.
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
penki-kirciai-rule-jink = Going for all five
    .about = A player who takes the first three tricks may play on for all five: double points, or none.

penki-kirciai-primer =
    Everybody plays alone, with five cards. Take three tricks to score, or stop the others from doing so.
    { spoil-five-primer }
    The first to reach { $target } wins.
    .figure = { spoil-five-primer.figure }

penki-kirciai-rules = The rules of Penki Kirčiai
    .source = The club follows a Lithuanian description. Where that is silent, as on when to rob and when a spoilt deal ends, it follows traditional Spoil Five or makes its own choice.
penki-kirciai-chapter-aim = The aim
    .text =
        Two to ten people play, each alone. Whoever takes three of the five tricks scores; the others try to spoil it.
        The first to reach the agreed score wins the match.
penki-kirciai-chapter-scoring = Scoring
    .text =
        Three tricks score one point for each opponent: 5 points at a table of six.
        If you take the first three, you may stop, or go for all five. All five score double; lose one, and nobody scores.
        When nobody can reach three tricks, the deal is spoilt, and passes to the left like any other.

penki-kirciai-ask-jink = Three tricks! Stop and score { $stop }, or go for all five: { $jink } points, or none if you lose a trick.
call-stop = Stop: +{ $stop }
call-jink = All five: +{ $jink } or 0
do-stop = Stop
do-jink = Go for all five
penki-kirciai-ask-turned_ace = { spoil-five-ask-turned_ace }
penki-kirciai-ask-play = { spoil-five-ask-play }
penki-kirciai-do-pass = { spoil-five-do-pass }
penki-kirciai-call-pass = { spoil-five-do-pass }
says-stop = I stop
says-jink = All five!
why-jink_first = First choose: stop, or go for all five.

penki-kirciai-table-score = points: { $score }
penki-kirciai-board-figures = Points
