burkozel-preset-two = For two
burkozel-preset-two-about = One against one, with a long stock.
burkozel-preset-three = For three
burkozel-preset-three-about = Each for themselves, so two can lose a deal at once.
burkozel-preset-pairs = Two against two
burkozel-preset-pairs-about = Partners sit opposite, and share their tricks.
burkozel-goal = Penalty points. Whoever reaches { $target } loses.
burkozel-round-total = Penalty points in this round.
burkozel-penalties = Penalty { $scores }{ $target ->
        [0] {""}
       *[other] {" "}of { $target }
    }{ $doubled ->
        [true] {" "}×2
       *[false] {""}
    }
burkozel-points = Points { $points }
burkozel-points-face-up = Points face up { $points }
burkozel-winner = { $who ->
        [me] You win the match!
       *[other] The match goes to { $names }
    }
burkozel-trick-taken = { $who ->
        [me] Your trick
       *[other] { $name } takes it
    }{ $points ->
        [0] {""}
       *[other] , +{ $points }{ $hidden ->
            [0] {""}
           *[other] {" "}face up
        }
    }

burkozel-win = { $side ->
        [mine] Deal won, { $points }!
       *[other] The deal goes to { $names }.
    }
    .detail = The most card points: { $most } of 120.
burkozel-eggs = Eggs!
    .detail = Two sides share the most card points, { $most } each, and take no penalty.
burkozel-bura = Bura!
    .detail = { $who ->
        [me] You show
       *[other] { $name } shows
    } four trumps, which ends the deal. Every other side takes { $penalty } penalty points.
burkozel-penalty = { $side ->
        [mine] You
       *[other] { $names }
    } took { $usual ->
        [2] { $points }, which is 31 or more
        [4] { $points }, which is under 31
       *[6] no trick
    }: penalty { $penalty }.
burkozel-doubled = Penalties are doubled after eggs.
burkozel-doubles = The next deal's penalties are doubled.
burkozel-tie = The penalties are level, so the match goes to { $by ->
        [bura] the side that showed bura.
        [points] the side with more card points in this deal.
       *[seat] the first of them from the dealer's left, as the card points are level too.
    }

burkozel-tally-win = Deals won on points
burkozel-tally-bura = Buras shown
burkozel-tally-eggs = Eggs

burkozel-rule-target = Penalty that loses
    .about = The match ends when a side has this many penalty points. Twelve is usual.
burkozel-rule-throw = Thrown cards
    .about = Cards thrown face down stay hidden until the deal is over, even from whoever takes them.
    .value = { $value ->
        [up] Face up
       *[down] Face down
    }
burkozel-rule-combinations = Combinations
    .about = A molodka, four ends or a moskva may be led, and may seize the lead. Without them a lead is always of one suit.
burkozel-rule-bura = Bura
    .about = Showing four trumps ends the deal, and every other side takes 6.
burkozel-rule-eggs = After eggs
    .about = When the most card points are shared, the next deal's penalties can be doubled.
    .value = { $value ->
        [double] Doubled
       *[none] Nothing
    }

burkozel-primer =
    Take the most of the 120 points: an ace is worth 11, a ten 10, a king 4, a queen 3 and a jack 2. Four play in pairs.
    The card under the stock names trumps. After each trick all draw until they hold four.
    Lead one card, or several of one suit.
    Answer with as many: beat every one, or throw any cards. You need not follow suit.
    The last to beat takes the trick.
    Four of one suit may seize the lead. Four trumps are a bura, which wins the deal.
    The losers of a deal take penalty points. At { $target } the match is lost.
    .figure = Every suit, high to low. The ten beats the king.

burkozel-rules = The rules of Burkozel
    .source = Published rules agree on the pack, the deal and the answers, and differ on the rest. These are the club's own choices: thrown cards stay hidden from the trick's winner too; when one may seize the lead or show bura; doubling after eggs; who leads the next deal; when the match ends, and how a tie is broken. Your own table may play differently.
burkozel-chapter-aim = The aim
    .text =
        Two or three play each for themselves. Four play two against two, with partners sitting opposite each other.
        In each deal the sides fight for the 120 points in the pack, and the losers take penalty points. The match ends when a side reaches 12, and the side with the fewest wins.
burkozel-chapter-cards = The cards
    .text = The pack has 36 cards, from sixes to aces. Any trump beats any plain card. Points count, and not the number of tricks.
    .suit = Every suit, high to low. The ten beats the king.
    .values = Ace 11, ten 10, king 4, queen 3, jack 2. The rest are worth nothing.
burkozel-chapter-deal = The deal
    .text =
        Each player gets four cards. The next card is turned up and names trumps. It lies under the stock, and is the last to be drawn.
        The dealer's left neighbour leads. In later deals that is whoever took the last trick, or showed bura.
burkozel-chapter-lead = Leading
    .text = Lead one card, or several of one suit, or a whole hand that is a combination.
burkozel-chapter-answer = Beating and throwing
    .text =
        Each other player in turn puts down as many cards. Nobody has to follow suit, or to beat.
        To beat, cover every card that heads the trick: with a higher card of its suit, or a plain card with a trump. Your cards then head the trick. You may beat your partner.
        Or throw any cards face down. Nobody else sees them until the deal is over, so until then the table counts only the points that were played face up.
    .covered = Hearts are trumps. ⟦TS⟧ covers ⟦QS⟧, and ⟦7H⟧ covers ⟦8S⟧.
burkozel-chapter-draw = Taking and drawing
    .text = The last to beat takes the trick, or the leader if nobody has. Starting with that player, all draw one card at a time until they hold four or the stock is gone. The trick's winner leads.
burkozel-chapter-combinations = Seizing the lead
    .text =
        A combination is a whole hand of four cards. On your turn to answer a lead of fewer than four, you may seize the lead with one, even from your partner.
        The cards on the table go back to their hands, your combination is led, and all answer afresh.
    .molodka = Molodka: four cards of one suit.
    .ends = Four ends: four tens, or four aces.
    .moskva = Moskva: three aces, the ace of trumps among them, and any fourth card.
burkozel-chapter-bura = Bura
    .text = If you hold four trumps, you may show them on any turn of yours. The deal ends, and every other side takes 6 penalty points. You may play them as a molodka instead.
    .trumps = A bura, when hearts are trumps.
burkozel-chapter-scoring = Penalties
    .text =
        The side with the most points takes none. Any other takes 2 with 31 points or more, 4 with 30 or fewer, and 6 with no trick at all.
        If two sides share the most points, that is eggs. They take none, and the next deal's penalties are doubled.
        If the match ends with the fewest penalty points shared, it goes to the side that showed bura, then to the one with more card points in the last deal, then to the first from the dealer's left.

use-throw = { $throw ->
        [up] Throw
       *[down] Throw face down
    }
use-seize = Seize the lead
use-bura = Bura!
do-throw = Throw { $card }
do-seize = Seize the lead with { $card }
do-bura = Show bura
says-seize = I seize the lead!
says-bura = Bura!
why-beat_or_throw = It is your turn to beat or to throw.
why-as_many = Put down as many cards as were led: { $count }.
why-cover_each = To beat, cover each card with a higher one of its suit, or a plain card with a trump.
why-your_lead = It is your turn to lead.
why-lead_suit_or_combination = Lead cards of one suit, or a combination.
why-lead_one_suit = Lead cards of one suit.
why-no_combinations = This table plays without combinations.
why-seize_short_lead = A lead of four cards cannot be seized.
why-not_combination = Only a molodka, four ends or a moskva can seize the lead.
why-no_bura = This table plays without bura.
why-not_bura = A bura is four trumps.

burkozel-table-score = penalty: { $score }
burkozel-board-figures = Penalties (card points)
