# The settings of de Koning (2022), without clausule's additions. It needs a GPU. See docs/thesis.md.
clauses:
  context: false

partition:
  by: line

members: [bertje, robbert, thesis_ulmfit]

stack:
  methods: [logistic, lda]
  read_deadlines: false
  drop_members: false
  calibrate: false
  merge_folds: false
  shortcut_agreement: 1

label_errors:
  members: [thesis_ulmfit]

learning_curve:
  ablations: [no_heading, no_markers, no_noise_filter]
  ablation_members: [thesis_ulmfit]

pretrain_ulmfit:
  model: thesis_ulmfit

models:
  bertje: &encoder
    kind: transformer
    checkpoint: GroNLP/bert-base-dutch-cased
    trained_layers: all
    max_tokens: 512
    pooling: first
    epochs: 20
    min_steps: 0
    batch_size: 12
    learning_rate: 0.0001
    head_learning_rate: 0.0001
    token_learning_rate: 0.0001
    warmup_share: 0
    plateau_factor: 0.1
    dropout: 0.5
    weight_decay: 0
    weight_decay_step: 0.25
    max_weight_decay: 1
    patience: 2
    validation_share: 0.1
    last_epoch_on_all: false
    token_dropout: 0
    label_smoothing: 0
    class_balance: 0
    topic_weight: 0

  robbert:
    <<: *encoder
    checkpoint: pdelobelle/robbert-v2-dutch-base

  thesis_ulmfit:
    kind: ulmfit
    embedding_size: 400
    hidden_size: 1150
    layers: 3
    head_size: 50
    max_tokens: 512
    batch_size: 64
    sequence_length: 72
    rate_ratio: 2.6
    activation_penalty: 1
    temporal_penalty: 2
    patience: 5
    validation_share: 0.1
    language_model:
      - {epochs: 25, find_rate: true, learning_rate: 0.01, dropout: 0.3}
      - {epochs: 25, find_rate: true, learning_rate: 0.005, dropout: 0.3, weight_decay: 0.25}
      - {epochs: 25, find_rate: true, learning_rate: 0.005, dropout: 0.6, weight_decay: 0.25}
      - {epochs: 25, find_rate: true, learning_rate: 0.0001, dropout: 1, weight_decay: 0.25}
    classifier:
      - {epochs: 25, find_rate: true, learning_rate: 0.005, dropout: 0.5, unfrozen: 1}
      - {epochs: 25, find_rate: true, learning_rate: 0.005, dropout: 0.5, unfrozen: 2}
      - {epochs: 25, find_rate: true, learning_rate: 0.005, dropout: 0.5, unfrozen: 3}
      - {epochs: 25, learning_rate: 0.001, dropout: 0.5, weight_decay: 0.25}
      - {epochs: 25, learning_rate: 0.001, dropout: 0.5, weight_decay: 0.5}
      - {epochs: 25, learning_rate: 0.001, dropout: 1, unfrozen: 1}
      - {epochs: 25, learning_rate: 0.001, dropout: 1, unfrozen: 2}
      - {epochs: 25, learning_rate: 0.001, dropout: 1, unfrozen: 3}
      - {epochs: 25, learning_rate: 0.0001, dropout: 1, weight_decay: 0.25}
      - {epochs: 25, learning_rate: 0.0001, dropout: 1, weight_decay: 0.5}
      - {epochs: 25, learning_rate: 0.0001, dropout: 1, weight_decay: 0.75}
      - {epochs: 25, learning_rate: 0.0001, dropout: 1, weight_decay: 1}
