kozel-preset-32 = Classic
kozel-preset-32-about = 32 cards, with the queens, jacks and clubs as trumps.
kozel-preset-24 = Short
kozel-preset-24-about = 24 cards, six each, with no eights or nines.
kozel-preset-sixes = With sixes
kozel-preset-sixes-about = 24 cards, with sixes for sevens, so the shamok is the six of clubs.
kozel-preset-nizhny = Nizhny Novgorod
kozel-preset-nizhny-about = 36 cards, nine each, with the six of clubs as the shamok.
kozel-preset-tula = Tula
kozel-preset-tula-about = The trump suit changes each deal, the shamok is a six, and eggs double the next penalty.
kozel-preset-khvalyonka = Khvalyonka
kozel-preset-khvalyonka-about = As in Tula, but with 28 cards, safe at 30, and no handing over of the last trump.
kozel-goal = Penalty points. The team that reaches { $target } loses.
kozel-round-total = Penalty points in this round.
kozel-penalties = Penalty { $ours }:{ $theirs }{ $target ->
        [0] {""}
       *[other] {" "}of { $target }
    }{ $doubled ->
        [true] {" "}×2
       *[false] {""}
    }
kozel-points = Points { $ours }:{ $theirs }
kozel-trumps = Trumps { $suit } · { $ours }:{ $theirs }
kozel-winner = { $who ->
        [me] You win the match!
        [other] You are the goats!
       *[named] { $names } win
    }

kozel-penalty = { $losers ->
        [we] We take
        [they] They take
       *[named] { $names } take
    } { $penalty } penalty points.{ $doubled ->
        [true] {" "}That is { $usual }, doubled after eggs.
       *[false] {""}
    }
kozel-wiped = { $losers ->
        [we] Their penalty of { $wiped } is wiped.
        [they] Our penalty of { $wiped } is wiped.
       *[named] The winners' penalty of { $wiped } is wiped.
    }
kozel-win = { $losers ->
        [we] Deal lost, { $low }:{ $high }.
        [they] Deal won, { $high }:{ $low }!
       *[named] Points { $high }:{ $low }.
    }
    .detail = { $usual ->
        [2] With { $safe } card points or more, the penalty is 2.
        [6] With no card points at all, the penalty is 6.
       *[4] With fewer than { $safe } card points, the penalty is 4.
    } { kozel-penalty }
kozel-lyusya = Lyusya!
    .detail = Not a single trick. { kozel-penalty }{ $wiped ->
        [0] {""}
       *[other] {" "}{ kozel-wiped }
    }
kozel-catch = The queen is caught!
    .detail = { $who ->
        [me] You catch her with the shamok.
       *[other] { $name } catches her with the shamok.
    }{ $fatal ->
        [true] {" "}In the first deal that loses the match.
       *[false] {""}
    } { kozel-penalty }
kozel-eggs = Eggs!
    .detail = Sixty each, so nobody is penalised.{ $eggs ->
        [double] {" "}The next penalty is doubled.
       *[none] {""}
    }
kozel-redeal = Four queens!
    .detail = { $who ->
        [me] You hold all four, so the cards are dealt again.
       *[other] { $name } holds all four, so the cards are dealt again.
    }
kozel-no-suit = No trump suit!
    .detail = The three cards dealt face up are all permanent trumps, so the cards are dealt again.

kozel-tally-win = Deals won on points
kozel-tally-catch = Queens caught
kozel-tally-lyusya = Lyusyas given
kozel-tally-eggs = Eggs

kozel-rule-target = Penalty that loses
    .about = The match ends when a team has this many penalty points. Twelve is usual.
kozel-rule-cards = Pack
    .about = 28 cards have no eights, and 24 no nines either. 36 have both sixes and sevens, and the shamok is then ⟦6C⟧.
    .value = { $value } cards
kozel-rule-low_rank = Shamok
    .about = Sixes can replace the sevens, and then the highest trump is ⟦6C⟧. With 36 cards it is so anyway.
    .value = { $value ->
        [7] Seven
       *[6] Six
    }
kozel-rule-last_trump = Last trump
    .about = A player who is dealt just one trump may offer it to their partner.
kozel-rule-catch = Catching the queen
    .about = If the shamok and an opponent's ⟦QC⟧ meet in a trick, the deal ends, and the queen's team takes 4.
kozel-rule-lyusya_reset = Lyusya wipes the penalty
    .about = A team that takes every trick has its own penalty set back to 0.
kozel-rule-safe_at = Points that are safe
    .about = Losers with at least this many card points take 2 penalty points and not 4.
    .value = { $value }
kozel-rule-eggs = After eggs
    .about = A draw at 60 each can double the next penalty.
    .value = { $value ->
        [double] Doubled
       *[none] Nothing
    }
kozel-rule-eggs_dealer = Who deals after eggs
    .about = After a draw at 60 each, the same player can deal again. The first deal passes to the holder of ⟦AD⟧ either way.
    .value = { $value ->
        [same] The same player
       *[next] The next player
    }
kozel-rule-six_for = A penalty of 6
    .about = Losers whose tricks hold no card points can take 6 too. That is not lyusya, and wipes nothing.
    .value = { $value ->
        [no-points] For no points
       *[no-trick] For no trick
    }
kozel-rule-first_catch = A catch in the first deal
    .about = A queen caught in the very first deal can lose the whole match.
    .value = { $value ->
        [match] Loses the match
       *[four] Costs 4
    }
kozel-rule-trumps = Trump suit
    .about = Below the shamok, queens and jacks come either the clubs, or a suit that is shown anew in each deal.
    .value = { $value ->
        [shown] Changes
       *[clubs] Always clubs
    }

kozel-primer =
    You and the player opposite are a team. Take tricks with 61 or more of the 120 points.
    An ace is worth 11, a ten 10, a king 4, a queen 3 and a jack 2.
    { $trumps ->
        [shown] The shamok, all queens and all jacks are trumps, and so is one suit, which changes each deal: the score bar shows it.
       *[clubs] All queens, all jacks and all clubs are trumps.
    } In the other suits the ace is highest, then the ten.
    Follow suit if you can. Trumps are a suit of their own.
    Keep your ⟦QC⟧ away from the opponents' shamok, the highest trump.
    The losers of a deal take penalty points. At { $target } they are the goats.
    .figure = The highest trumps, from the shamok down.

kozel-rules = The rules of Kozel
    .source = The description that the club follows has lost its card pictures and its penalty table. So the particular cards, the penalties and some details are reconstructed from the closest published rules. Your own table may play differently.
kozel-chapter-aim = The aim
    .text =
        Four people play, two against two, with partners sitting opposite each other.
        In each deal the teams fight for the 120 points in the pack, and the losers take penalty points. A team that reaches 12 has lost the match: they are the goats.
kozel-chapter-cards = Trumps and plain cards
    .text =
        The pack has 32 cards, from sevens to aces. Trumps never change: all queens, all jacks and all clubs. The highest is ⟦7C⟧, the shamok.
        A queen or a jack is a trump and nothing else. It does not belong to the suit printed on it.
    .trumps = Trumps, high to low.
    .plain = A plain suit, high to low. The ten beats the king.
kozel-chapter-points = What the cards are worth
    .text = Points count, and not the number of tricks. Nines, eights and sevens are worth nothing.
    .values = Ace 11, ten 10, king 4, queen 3, jack 2.
kozel-chapter-deal = The deal
    .text =
        The first dealer is drawn by lot, and deals out the whole pack. Whoever gets ⟦AD⟧ leads it, and deals next. After that the deal passes to the left, and the dealer's left neighbour leads.
    .queens = If one player is dealt all four queens, the cards are dealt again.
kozel-chapter-last-trump = The last trump
    .text =
        Before play, a player who holds just one trump may offer it to their partner. The partner answers without seeing it, and on accepting gives back a plain card.
        A team may exchange once in a deal. In the first deal ⟦AD⟧ cannot be given back.
kozel-chapter-play = Playing a trick
    .text =
        Follow the suit that was led if you can; trumps are one suit. If you cannot, play anything. You never have to trump, or to beat a card.
        The highest trump takes the trick, or else the highest card of the suit led. The winner leads next.
        The dealer and the dealer's partner may not lead a trump while they hold a plain card, except in the first deal.
    .trick = The third player has no hearts, trumps with ⟦JD⟧, and takes 27 points.
kozel-chapter-catch = Catching the queen
    .text =
        If the shamok and ⟦QC⟧ fall in one trick from opposing teams, the deal ends at once. The queen's team takes 4 penalty points, whatever the card points are.
        Between partners it is an ordinary trick.
    .caught = The shamok catches the queen, whichever is played first.
kozel-chapter-scoring = Penalties
    .text =
        With 31 to 59 points, the losers take 2. With 30 or fewer, they take 4.
        With no trick at all, lyusya, they take 6, and the winners' own penalty goes back to 0.
        At 60 each, eggs, nobody takes any.
kozel-chapter-packs = Other packs
    .text =
        A table may play with 28 cards, without the eights, or with 24, without the nines too.
        With 36 cards each player gets nine. The shamok is then ⟦6C⟧, and a six is the lowest card of a plain suit.
    .trumps = With 36 cards the six of clubs is the highest trump, and the seven the lowest.
kozel-chapter-shown = A trump suit that changes
    .text =
        In the Tula game and in Khvalyonka, only the shamok, the queens and the jacks are permanent trumps. Below them comes the suit of the deal. If that is not clubs, the other clubs are plain cards.
        In the first deal the suit is diamonds. ⟦AD⟧ still opens, so it cannot be handed over as a last trump.
        After that, the dealer's left neighbour is dealt cards face up until one is not a permanent trump. Its suit is trumps. If the first three are all permanent, the cards are dealt again.
        The club's named forms are as near as its house rules come to each tradition. Diamonds in the first deal are the club's own choice.
    .shown = The queen is a permanent trump, so the next card decides: hearts.
    .trumps = The trumps of that deal, high to low.

kozel-ask-sorting = You have just one trump. You may offer it to your partner.
kozel-ask-answer = Your partner offers their last trump. To take it, choose a plain card from your hand to give back.
kozel-call-is-held = You will offer it in a moment.
give-offer = Offer { $card }
give-accept = Give back { $card }
call-offer = Offer it after all
call-decline = { do-decline }
do-offer = Offer { $card }
do-accept = Accept, and give back { $card }
do-decline = Decline
kozel-do-pass = Keep it
kozel-call-pass = { kozel-do-pass }
says-offer = I offer my last trump
says-accept = I accept
says-decline = No, thanks
says-diamond-ace = I have ⟦AD⟧
says-shown = Dealt face up: { $cards }
why-lead_ban = Your team dealt, so you may not lead a trump while you hold a plain card.
why-lead_diamond_ace = The first deal of a match opens with ⟦AD⟧.
why-last_trump_first = First offer your last trump, or keep it.
why-already_exchanged = Your team has already handed over a trump.
why-not_last_trump = You may offer a trump only if it is your only one.
why-answer_first = First accept or decline your partner's trump.
why-keep_diamond_ace = ⟦AD⟧ opens the match, so you must keep it.
why-give_back_plain = You must give back a plain card.

kozel-table-score = penalty: { $score }
kozel-board-figures = Penalties (card points)
