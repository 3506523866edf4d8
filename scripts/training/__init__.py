"""Trains the default scorers on public data, and measures their error."""
