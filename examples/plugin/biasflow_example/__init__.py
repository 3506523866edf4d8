"""A worked example of extending biasflow: one source, one scorer and one study."""
