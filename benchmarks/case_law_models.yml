# Every kind of model on the same 300 keyword-labelled texts, small enough for a CPU.
case_law:
  methods:
    - {name: linear, model: linear, labels: keywords, opening_words: 150}
    - {name: longformer, model: longformer, labels: keywords, max_words: 2048, weight: 0}
    - {name: chunks, model: chunks, labels: keywords, max_words: 2048, weight: 0}
    - {name: passages, model: passages, labels: keywords, reads: passages, weight: 0}

  training: {max_rulings: 300, folds: 1, self_training_rounds: 0}

  models:
    passages: &small
      kind: transformer
      checkpoint: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
      used_layers: 2
      trained_layers: 1
      epochs: 4
      min_steps: 0
      batch_size: 4
      validation_share: 0.2
      last_epoch_on_all: false
    chunks: {<<: *small, used_layers: 1, trained_layers: 0, max_chunks: 8, batch_size: 16}
    longformer: {<<: *small, used_layers: 1, trained_layers: all, max_tokens: 2048, attention_window: 128, epochs: 2}
