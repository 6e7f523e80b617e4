"""HTTP and WebSocket: parse, authorise, call the club, serialise."""
