today = Today
    .about = Everybody plays the same four deals, at any hour. Can you beat the expert?
    .deals = Today's deals
    .go-on = Go on
    .points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
    .puzzle = Puzzle
    .streak = { $days ->
        [one] { $days } day
       *[other] { $days } days
    } in a row

who-is-about = Who is about
    .here = Here now: { $names }.
    .others = { $others } more
    .strangers = Other players here now: { $others }.
    .lately = Played lately: { $names }.
    .bots = The bots are always in. Friends need only a link.
    .tables = Open tables: { $tables }
    .invite = Invite

keep-offline = Play without a connection
    .sized = Play without a connection ({ $megabytes } MB)
    .about = Keeps the games, the bots and the puzzles on this device.
    .downloading = Downloading…
    .checking = Checking that it runs…
    .ready = Ready to play without a connection

refused-needs_https = Browsers allow this only at an address that begins with https://. The club's host can set one up.
refused-cannot_keep_here = This browser cannot keep the club. Try an ordinary window, not a private one.
refused-cannot_run_here = This browser cannot run the games by itself. Update it, or try another.
refused-no_room_here = There is no room left on this device. Free some, and try again.
refused-day_over = That day has ended. Try again for the new day's deals.
refused-people_only = Today's deals are for people.
refused-no_puzzle = There is no such puzzle.
refused-no_offline_match = This browser does not have that match. If it was reviewed, it is among your matches.
refused-review_needs_club = The expert is at the club. The match is kept here until you are back online.
