"""The record, the Markdown pages, and the templates that write them."""
