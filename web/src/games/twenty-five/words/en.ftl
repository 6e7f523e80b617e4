twenty-five-preset-classic = Twenty-five
twenty-five-preset-classic-about = Five play, each alone, to 25.
twenty-five-preset-pairs = In pairs
twenty-five-preset-pairs-about = Four play to 25, with partners opposite.
twenty-five-preset-threes = In threes
twenty-five-preset-threes-about = Nine play to 25, in three teams.
twenty-five-preset-forty-five = Forty-five
twenty-five-preset-forty-five-about = Two pairs play to 45, and the best trump scores 5 more.
twenty-five-goal = Points. The first to reach { $target } wins.
twenty-five-round-total = Points in this round.
twenty-five-winner = { $who ->
        [me] You win the match!
       *[other] The match goes to { $names }
    }

twenty-five-most = { $who ->
        [me] You take
       *[other] { $names }:
    } { $tricks } tricks
twenty-five-shared = The tricks are shared
twenty-five-reached = { $target } reached!
twenty-five-each-trick = Each trick scores 5.
twenty-five-best-trump = { twenty-five-each-trick } { $who ->
        [me] You
       *[other] { $name }
    } played the best trump, for 5 more.

twenty-five-rule-target = Points to win
    .about = The first to reach this score wins at once, even in the middle of a deal.
twenty-five-rule-sides = Number of sides
    .about = With as many sides as players, each plays alone. With fewer, partners sit apart and share a score: six in pairs make 3 sides.
    .value = { $value }
twenty-five-rule-best_trump = Points for the best trump
    .about = After the fifth trick, the highest trump that was played scores 5 more.

twenty-five-primer =
    Everybody has five cards. Each trick scores 5 for you, or for your team.
    { spoil-five-primer }
    In Forty-five, the best trump played in a deal scores 5 more.
    The first to reach { $target } wins.
    .figure = { spoil-five-primer.figure }

twenty-five-rules = The rules of Twenty-five
    .source = The club follows published rules of the Irish game. Where they are silent or disagree, as on when to rob and when the best trump counts, it makes its own choice.
twenty-five-chapter-aim = The aim
    .text =
        Two to ten people play, each alone or in equal teams. Partners sit apart, so a pair sits opposite.
        Every trick scores 5, and the first to reach 25 wins the match.
twenty-five-chapter-scoring = Scoring
    .text =
        A trick scores 5 at once, for its winner or the winner's team.
        As soon as somebody reaches the agreed score, the match is over, even in the middle of a deal. Otherwise all five tricks are played, and the deal passes to the left.
twenty-five-chapter-forty-five = Forty-five
    .text =
        The match goes to 45, and the highest trump played in a deal scores 5 more.
        Those points come after the fifth trick, if nobody has won by then, and can win the match. If no trump was played, nobody gets them.

twenty-five-ask-turned_ace = { spoil-five-ask-turned_ace }
twenty-five-ask-play = { spoil-five-ask-play }
twenty-five-do-pass = { spoil-five-do-pass }
twenty-five-call-pass = { spoil-five-do-pass }

twenty-five-table-score = points: { $score }
twenty-five-board-figures = Points
