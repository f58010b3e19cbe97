"""The ways to play: the prompt, plain line input, and piped lines."""
