"""Highlight keywords, effective dates, penalties and chemicals in regulations. This needs no trained model."""

from clausule.regulations.highlighting.batch import Highlighted, highlight, highlight_paths
from clausule.regulations.highlighting.finding import Highlight

__all__ = ["Highlight", "Highlighted", "highlight", "highlight_paths"]
