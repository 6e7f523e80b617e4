replay-title = { $game }: replay
replayed-round = A round of a Swiss tournament.
    .day = A day's deals.
    .duplicate = A round of a duplicate tournament.
    .penalty = Penalty for the round: { $sides }.
    .points = Points for the round: { $sides }.
unnamed-player = Player { $seat }
step = Next move
    .back = Previous move
    .deal = Deal
open-cards = All cards open
whose-play = Player
    .all = Everybody
link-to-moment = A link to this moment
only-yours = Only you can open this match.
    .today = Only you can open these deals until the day ends.
to-the-table = The table
play-on = Play on from here
    .about = A practice table against the best bots. Your seat: { $name }.
    .round = This deal begins an ordinary match.

review = The expert's review
    .start = Review this match
    .mistakes = The costliest mistakes
reviewing = Deals reviewed: { $done } of { $deals }
    .waiting = The expert is starting. You may leave, and come back later.
mistake = { $played } — better: { $best }
mistakes-in = Decisions: { $decisions }. Clear mistakes: { $mistakes }.
    .all = Show them all
    .fewer = Show only three
chances = Chance of winning: { $name }
    .about = Deal by deal, from what the player could see. A dot is a mistake. Tap to go there.
    .round = A round is judged as if it were the start of a long match.
    .told = The chance of winning ran between { $lowest } and { $highest }.
    .hindsight = Hindsight too, dashed

choice = { $name }: { $action }
    .forced = The rules allowed nothing else.
    .hidden = This player's choices are hidden with their cards.
    .unreviewed = Once this deal is reviewed, each choice's worth is shown here.
judged = A mistake: it cost { $loss } of the chance of winning. Better: { $best }.
    .best = The expert agrees.
    .sound = No mistake: the difference from the best is within the uncertainty.
    .unlucky = As the cards lay, { $best } would have done better, but that could not be known.
worths = Choice
    .chance = Chance of winning
    .hindsight = Hindsight
    .played = played
    .about = The chance is from what the player could see, and ± is its uncertainty. Hindsight is as the cards really lay: it shows luck, not skill.

record-file = Step through a match that was saved in any Kozyr club, and have the expert review it.
    .choose = Choose the file
    .about = The club keeps a copy, which anybody with its link can see. It is erased with your account.
    .mine = Your matches in this club
broken-record = { $where ->
        [action] The record is broken in deal { $deal }, at action { $action }.
        [deal] The record is broken in deal { $deal }.
       *[file] This file cannot be read as a match.
    }
refused-record_too_large = That file is too large: a record may be 2 MB at most.
refused-no_replay = There is no such match. Check the link.
refused-too_many_reviews = Too many reviews are waiting. Try again soon.
refused-too_long_to_review = The club reviews matches of up to 200 deals.
