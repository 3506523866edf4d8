"""What any program needs: text, files, hashes, progress. It knows nothing of audits."""
