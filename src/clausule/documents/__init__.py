"""Files to tables and to blocks of text."""
