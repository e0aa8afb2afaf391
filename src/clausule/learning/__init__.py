"""From labelled lines to partitions, folds, a stack and its scores."""
