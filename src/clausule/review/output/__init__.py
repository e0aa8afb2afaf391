"""Write a review for people and programs to read."""
