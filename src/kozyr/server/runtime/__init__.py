"""The process: starting, serving, logging and stopping."""
