"""Lines of a contract to the records that models read."""
