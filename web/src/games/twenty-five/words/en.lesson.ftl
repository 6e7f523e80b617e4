# Each message must be true of the cards at its step in games/twenty-five/lesson.ts.

twenty-five-lesson-welcome = Welcome! The player opposite is your partner. Each plays one card, and the strongest takes them all. That is a trick, and it scores 5. You need 25.
twenty-five-lesson-last = Three tricks make 15 points. Play goes on, since every trick counts.
    .task = Lead your last card.
twenty-five-lesson-fifteen = Three tricks to two, so 15 points to 10. Remember: highest in red, lowest in black.
twenty-five-lesson-five = Only ⟦5D⟧ could beat your jack: the five of trumps is the highest card of all. You have 20, and need one more trick.
twenty-five-lesson-partner = Your partner's ⟦KS⟧ is winning, and you play last. A partner's trick is yours too.
    .task = Throw away your club.
    .trump = The trick is yours already. Never waste a trump on a partner.
    .other = That would do as well. For now, choose the club.
twenty-five-lesson-won = That makes 25. The match ends at once, with cards still in hand, and you have won it together!
