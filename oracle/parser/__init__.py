"""Reading what was typed: the kind of line, its modifiers, and stat lines."""
