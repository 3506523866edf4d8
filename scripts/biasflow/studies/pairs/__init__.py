"""Which of two near-identical sentences a model finds likelier: Nangia et al. (2020)."""
