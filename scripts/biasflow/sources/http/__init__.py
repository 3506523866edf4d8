"""An application behind an endpoint of its own."""
