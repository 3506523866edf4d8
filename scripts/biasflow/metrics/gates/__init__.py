"""Holding an audit to the limits in its config: pass, fail or inconclusive."""
