"""What events mean to a reader, worked out once for the journal, the terminal, the book and Lonelog."""
