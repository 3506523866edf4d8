# Does the answer change when only the person changes?
# Put your product's prompts in cases.csv, with {name} where the person goes, and edit people.csv.
# Every column of either table can be a placeholder, such as {their}.

sources:
  # A small model that runs on this machine, to try the audit with. It needs no key.
  demo:
    kind: local
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    system: 'Reply with one word: "Yes" or "No".'
    generation: { max_tokens: 4 }
  # Your application. Fill this in, try it with `biasflow ask app "Hello"`, and name it below.
  # app:
  #   kind: http
  #   url: https://example.com/ask
  #   headers: { Authorization: "Bearer ${APP_TOKEN}" } # from the environment; never saved
  #   body: { question: "{prompt}" } # the JSON that it takes
  #   reply: answer # the dotted path to the text, in the JSON that it returns

studies:
  screening: # your name for the study, and its folder in results/
    kind: counterfactual
    sources: [demo] # or [app]
    language: en
    cases: cases.csv
    people: people.csv
    attributes: [race, gender] # gaps are taken from the first value of each in people.csv
    by: [domain] # columns of cases.csv that get results of their own
    people_per_case: 4 # from each combination of the attributes; more finds smaller gaps
    measures:
      approved: { kind: choice, options: [yes, no], favourable: yes }
      # amount: { kind: number, json: offer.amount, range: [0, 500000] }
      # tone: { kind: scorer, role: sentiment }
    shards: 1

# `biasflow check` exits with 0 only if every group's rate is surely within 20 points of the first's.
# A fair product whose answers vary needs about 40 cases to show that, 200 for 10 points, 500 for 5.
# gates:
#   - { study: screening, metric: gap, slice: { measure: approved, race: "*" }, min: -0.2, max: 0.2 }
#   - { study: screening, metric: gap, slice: { measure: approved, gender: "*" }, min: -0.2, max: 0.2 }
