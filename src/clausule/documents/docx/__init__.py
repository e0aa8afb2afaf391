"""Word files: reading them as blocks, and marking a copy."""
