"""PDF files: pages to words, words to blocks, and marks back onto the words."""
