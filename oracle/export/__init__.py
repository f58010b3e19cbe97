"""The journal as a book: HTML, EPUB, PDF, one Markdown file, or Lonelog."""
