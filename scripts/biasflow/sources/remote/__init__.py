"""What every client of a remote service shares: pacing, retries, workers and keys."""
