"""What commands are built from: the registry, a line's context, arguments and replies."""
