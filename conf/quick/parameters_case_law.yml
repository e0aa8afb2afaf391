case_law:
  training:
    max_rulings: 2000
    folds: 3
    self_training_rounds: 0

  lda:
    max_rulings: 1000
    passes: 2
