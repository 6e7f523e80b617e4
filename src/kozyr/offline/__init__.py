"""Play without the club. A browser runs this, with the same rules and bots, under Pyodide."""
