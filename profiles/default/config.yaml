# Snakemake applies this profile by itself.

# A job that was killed is simply run again: what it had collected is in the store.
rerun-incomplete: true
# The default scheduler starts a solver whenever a job ends, which costs more than it saves here.
scheduler: greedy

# Snakemake expands a config's aliases before it reads the Snakefile. Only a profile comes earlier.
__use_yte__: true
__definitions__:
  - |
    from importlib.util import find_spec
    if find_spec("biasflow"):
        from biasflow.cli.options import guard_snakemake
        guard_snakemake()
