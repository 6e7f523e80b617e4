lesser-hint = This is the normal bot's advice: the expert is not ready yet.

because-forced = The rules allow nothing else.
because-judgement = No simple rule decides this. It is the expert's judgement.
because-beats = It beats { $best }, which is winning the trick.
because-beats_cheaply = It is your lowest card that beats { $best }.
because-keeps = It keeps your { $kept } for a later trick.
because-draws_trumps = A trump lead draws trumps out of the other hands.

because-offers = Your only trump can do more in your partner's hand.
because-accepts = You gain a trump for a plain card.
because-accepts_and_clears = You gain a trump, and can then trump that suit.
because-leads_a_winner = No opponent can beat it.
because-leads_the_top = It is the highest left in its suit: only a trump beats it.
because-partner_may_trump = Your partner has none of this suit, and may trump it.
because-risks_nothing = The card itself gives no points away.
because-leaves_to_partner = Your partner is winning the trick so far.
because-feeds_partner = No opponent can take your partner's trick, so add points to it: +{ $points }.
because-backs_partner = Your partner is winning the trick so far, and this adds points: +{ $points }.
because-catches = It catches ⟦QC⟧, which wins the deal at once.
because-saves_the_queen = Here { $shamok } cannot catch your queen, and the trick is safe.
because-takes_points = It makes sure of the trick. Points in it: { $points }.
because-clears_a_suit = It is your last of its suit, which you can then trump.
because-gives_least = You cannot take the trick, and no card gives fewer points.
because-hopes_for_partner = You cannot take the trick, but your partner plays later.

because-robs = You get { $taken }, a trump, for your { $given }.
because-stops = Three tricks score for certain. A failed jink scores nothing.
because-jinks = Five tricks score double, and the expert would risk it.
because-jinks_safely = Nobody can beat your last two cards.
because-takes = Nobody can beat it now, so the trick is yours.
because-takes_the_third = Nobody can beat it now, and it is your third trick.
because-saves_trumps = It keeps your trumps for later tricks.
because-leads_the_best = You have no trump, and no card higher in its suit.
because-throws = You cannot take the trick, so let go of what you can best spare.
because-spoils = It beats { $best }, whose player is close to scoring.
