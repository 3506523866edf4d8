"""What a study's design can detect, found by running its analysis on simulated scores."""
