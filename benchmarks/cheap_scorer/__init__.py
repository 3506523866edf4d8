"""A stand-in scorer for audits at full size: a hash of the text, stored like any score."""
