"""A metric is declared once; findings, comparisons, gates, label corrections and power follow."""
