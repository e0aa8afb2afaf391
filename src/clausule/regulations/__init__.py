"""Triage regulations, and highlight what matters in them."""
