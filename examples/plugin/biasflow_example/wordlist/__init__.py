"""A scorer: sentiment by the words of two lists."""
