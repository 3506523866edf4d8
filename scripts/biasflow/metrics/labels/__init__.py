"""Checks on a study's scorers: the identity control, and the user's own labels."""
