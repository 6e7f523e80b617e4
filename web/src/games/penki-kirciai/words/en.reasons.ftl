because-stops = Three tricks score for certain. A failed jink scores nothing.
because-jinks = Five tricks score double, and the expert would risk it.
because-jinks_safely = Nobody can beat your last two cards.
because-takes_the_third = Nobody can beat it now, and it is your third trick.
because-spoils = It beats { $best }, whose player is close to scoring.
