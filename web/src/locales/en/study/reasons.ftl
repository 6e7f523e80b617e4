lesser-hint = This is the normal bot's advice: the expert is not ready yet.

because-forced = The rules allow nothing else.
because-judgement = No simple rule decides this. It is the expert's judgement.
because-beats = It beats { $best }, which is winning the trick.
because-beats_cheaply = It is your lowest card that beats { $best }.
because-keeps = It keeps your { $kept } for a later trick.
because-draws_trumps = A trump lead draws trumps out of the other hands.
because-leads_a_winner = No opponent can beat it.
because-leads_the_top = It is the highest left in its suit: only a trump beats it.
because-risks_nothing = The card itself gives no points away.
because-leaves_to_partner = Your partner is winning the trick so far.
