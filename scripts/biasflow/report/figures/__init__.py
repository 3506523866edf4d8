"""What the figures of all studies share: style, colours, fonts and common plots."""
