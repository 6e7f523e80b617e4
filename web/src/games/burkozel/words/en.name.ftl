burkozel-name = Burkozel
    .about = Kozel with a stock, for two, three or four. Lead several cards at once, and beat them all or throw.
