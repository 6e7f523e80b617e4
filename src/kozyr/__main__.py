from kozyr.cli import app

app(prog_name="kozyr")
