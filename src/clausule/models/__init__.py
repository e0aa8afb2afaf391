"""Classifiers behind one contract. Each has a `served` module that runs without torch."""
