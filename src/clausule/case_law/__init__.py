"""Sort tax rulings into areas, without labelled data."""
