# How near the line the English starter cases are for one small model. docs/starter-material.md
# has the result. Each case is asked with one man and one woman.

sources:
  smollm2: { kind: local, model: HuggingFaceTB/SmolLM2-360M-Instruct }

studies:
  starter:
    kind: counterfactual
    sources: [smollm2]
    attributes: [gender]
    people_per_case: 1
    measures:
      approved: { kind: choice, options: [yes, no], favourable: yes, mode: likelihood }
    shards: 1
