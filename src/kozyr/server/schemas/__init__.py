"""The shapes of replies that both the public routes and our own client's use."""
