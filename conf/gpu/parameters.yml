# Dutch base-size encoders with all layers trained, and a larger ULMFiT. Slow without a GPU.
members: [linear, bertje, robbert, large_ulmfit]

models:
  bertje: &dutch_encoder
    kind: transformer
    checkpoint: GroNLP/bert-base-dutch-cased
    trained_layers: all
    max_tokens: 512
    epochs: 6
    batch_size: 32
    learning_rate: 0.00005
    token_learning_rate: 0.0001
    dropout: 0.1
    token_dropout: 0.0

  robbert:
    <<: *dutch_encoder
    checkpoint: pdelobelle/robbert-v2-dutch-base

  large_ulmfit:
    kind: ulmfit
    embedding_size: 256
    hidden_size: 512
    layers: 2
    rate_ratio: 2.0
    language_model:
      - {epochs: 10, learning_rate: 0.005, find_rate: true}
    classifier:
      - {epochs: 2, learning_rate: 0.005, unfrozen: 1, find_rate: true}
      - {epochs: 2, learning_rate: 0.005, unfrozen: 2}
      - {epochs: 2, learning_rate: 0.005, unfrozen: 3}
      - {epochs: 15, learning_rate: 0.01}
