"""The prompt's commands, one module for each family."""
