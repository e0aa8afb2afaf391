# The models to train and stack. Only conf/ can change this list, because it decides which nodes there are.
members: [linear, minilm, ulmfit]

models:
  linear:
    kind: linear
    bare_model: true

  minilm:
    kind: transformer
    checkpoint: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    used_layers: 10
    trained_layers: 2

  ulmfit:
    kind: ulmfit
