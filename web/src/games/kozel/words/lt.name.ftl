kozel-name = Ožys (Kozel)
    .about = Du prieš du. Koziriai – damos, berniukai ir kryžiai. Surinkite 61 akį ir saugokite damą.
