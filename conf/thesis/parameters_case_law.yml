# The four combinations of de Ronde (2021), Table 5 and Appendix D, without clausule's additions. They need a GPU.
case_law:
  # The final answer is that of the thesis's best combination. The others are compared with it.
  methods:
    - {name: bertje_references, model: long_bertje, labels: references, max_words: 2048, weight: 0}
    - {name: robbert_references, model: long_robbert, labels: references, max_words: 2048, weight: 0}
    - {name: bertje_keywords, model: long_bertje, labels: keywords, max_words: 2048, weight: 0}
    - {name: robbert_keywords, model: long_robbert, labels: keywords, max_words: 2048, weight: 1}

  cues:
    weight: 0

  training:
    max_rulings: 9601
    equal_size: true
    mask_share: 0
    folds: 1
    self_training_rounds: 0
    hold_out_gold: true

  models:
    long_bertje: &longformer
      kind: transformer
      checkpoint: GroNLP/bert-base-dutch-cased
      trained_layers: all
      max_tokens: 2048
      attention_window: 512
      pooling: first
      epochs: 3
      min_steps: 0
      patience: 3
      batch_size: 4
      learning_rate: 0.001
      head_learning_rate: 0.001
      token_learning_rate: 0.001
      warmup_share: 0.035  # 200 of 5,760 steps
      weight_decay: 0.01
      dropout: 0.1
      validation_share: 0.2
      last_epoch_on_all: false
      token_dropout: 0
      label_smoothing: 0
      class_balance: 0
      topic_weight: 0

    long_robbert:
      <<: *longformer
      checkpoint: pdelobelle/robbert-v2-dutch-base

  lda:
    weighting: tf_idf
    passes: 2
    batch_size: 2000
