"""Tables, seats and clocks. The games are known here only through the Game interface."""
