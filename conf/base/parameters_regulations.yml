# docs/regulations.md lists every setting. Only conf/ can change folds, triage and compare: they decide the nodes.
regulations:
  path: data/01_raw/regulations
  recall: 0.95
  folds: 8

  models:
    linear:
      kind: linear
    words:
      kind: linear
      character_weight: 0
    minilm:
      kind: transformer
      checkpoint: sentence-transformers/all-MiniLM-L6-v2
      trained_layers: 0
      max_tokens: 320

  # These decide together, with the keyword score.
  triage:
    - {model: linear, selection: ranked}
    - {model: words, selection: whole}
    - {model: minilm, selection: ranked}

  # These are only scored.
  compare:
    - {models: [words], selections: [ranked, keywords, first, whole]}
    - {models: [linear], preprocessing: [as_is, lemmas, lemmas_no_stop_words]}
