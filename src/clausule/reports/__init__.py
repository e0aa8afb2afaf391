"""Offline pages, spreadsheets and charts."""
