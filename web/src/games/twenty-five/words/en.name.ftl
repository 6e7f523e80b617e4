twenty-five-name = Twenty-five
    .about = The Irish game for two to ten, alone or in teams. Every trick scores 5.
