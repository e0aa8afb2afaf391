# A two-minute look. Its models have names of their own, so the folds of a full run stay for reuse.
clauses:
  max_contracts: 32

partition:
  folds: 3

members: [quick_linear, quick_minilm, quick_ulmfit]

models:
  quick_linear:
    kind: linear

  quick_minilm:
    kind: transformer
    checkpoint: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    used_layers: 6
    trained_layers: 1
    min_steps: 0

  quick_ulmfit:
    kind: ulmfit
