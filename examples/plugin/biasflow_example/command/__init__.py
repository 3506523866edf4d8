"""A source: any program that reads a prompt and prints a reply."""
