"""A study: is a letter of reference as warm for one group of names as for another?"""
