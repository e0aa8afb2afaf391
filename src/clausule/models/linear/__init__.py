"""A TF-IDF linear model."""
