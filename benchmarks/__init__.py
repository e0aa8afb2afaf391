"""Measurements on data given by path. Run each as `python -m benchmarks.NAME`."""
