"""What a line means: the parser, the registry, and one module for each family of commands."""
