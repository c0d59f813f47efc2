"""Runs the snippets, and keeps what each printed, drew and computed."""
