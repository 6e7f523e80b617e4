penki-kirciai-name = Penki Kirčiai
    .about = Five tricks, for two to ten players, each alone. Take three, or spoil it for whoever might.
