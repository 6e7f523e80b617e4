"""What holds for every route and socket."""
