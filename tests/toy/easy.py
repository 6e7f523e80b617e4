def choose(view, random):
    return random.choice(view.legal)
