because-robs = You get { $taken }, a trump, for your { $given }.
because-takes = Nobody can beat it now, so the trick is yours.
because-saves_trumps = It keeps your trumps for later tricks.
because-leads_the_best = You have no trump, and no card higher in its suit.
because-throws = You cannot take the trick, so let go of what you can best spare.
