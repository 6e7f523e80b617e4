kozel-name = Kozel
    .about = Two against two. Queens, jacks and clubs are trumps: take 61 points, and mind your queen.
