# For the Snakemake workflow catalog. docs/architecture.md says where our layout differs from its own.
usage:
  software-stack-deployment:
    conda: true # for the jobs; Snakemake's own environment needs biasflow's dependencies too
    singularity: false
    singularity+conda: false
  report: false # the workflow writes its own, results/report.html
