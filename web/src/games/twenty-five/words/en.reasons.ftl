because-takes_the_match = Nobody can beat it now, and this trick wins the match.
because-saves_the_match = It beats { $best }, whose player needs only this trick.
