no-own-matches = You have played no match in this browser yet.
    .in_progress = You are at no table now.
    .over = Nothing here yet.
    .files = You have opened no files.

remove-file = Remove
    .title = Remove this match?
    .about = The club's copy and its review are erased, and links to it stop working. Your own file stays as it is.
    .keep = Keep it
    .done = The match has been removed.
