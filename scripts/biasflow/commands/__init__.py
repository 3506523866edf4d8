"""The subcommands of `biasflow`: one module each, named after it.

A module has `configure(parser)`, and `run(arguments)`, which returns the exit code or None for 0.
It may set `ERROR_CODE`, the exit code for a fault, where 1 means something else.
Its docstring is its help. It imports its work inside `run`, so that the command starts fast.
"""
