"""An application that is a Python function."""
