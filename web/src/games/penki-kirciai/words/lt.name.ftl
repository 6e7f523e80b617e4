penki-kirciai-name = Penki kirčiai
    .about = Nuo 2 iki 10 žaidėjų, kiekvienas už save. Paimkite tris kirčius arba sutrukdykite kitiems.
