# The experiment of Bass et al. (2019). It needs a GPU. The paper states no training settings: these are BERT's usual ones.
regulations:
  text:
    title: false

  models:
    bert: &encoder
      kind: transformer
      checkpoint: google-bert/bert-base-uncased
      trained_layers: all
      max_tokens: 512
      pooling: first
      epochs: 4
      min_steps: 0
      batch_size: 8
      learning_rate: 0.00002
      head_learning_rate: 0.00002
      token_learning_rate: 0.00002
      dropout: 0.1
      token_dropout: 0
      label_smoothing: 0
      class_balance: 0
      validation_share: 0.1
    roberta:
      <<: *encoder
      checkpoint: FacebookAI/roberta-base
    xlnet:
      <<: *encoder
      checkpoint: xlnet/xlnet-base-cased
    xlm:
      <<: *encoder
      checkpoint: FacebookAI/xlm-mlm-en-2048

  # The paper's best.
  triage:
    - {model: bert, selection: keywords, preprocessing: lemmas}

  compare:
    - models: [bert, roberta, xlnet, xlm]
      selections: [keywords]
      preprocessing: [as_is, lemmas, lemmas_no_stop_words]
