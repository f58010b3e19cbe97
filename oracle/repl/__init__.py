"""The faces of the game: the prompt, plain line input, and piped lines."""
