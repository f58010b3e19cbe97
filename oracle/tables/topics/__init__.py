"""Finding what a question is about. All that is known of any language is in the tables, as docs/topics.md describes."""
