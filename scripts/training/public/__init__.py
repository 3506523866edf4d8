"""Readers of the public labelled data, a module per scorer."""
