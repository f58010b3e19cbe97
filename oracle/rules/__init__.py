"""The rules of the game. They are pure: state, dice and tables in; events or a refusal out."""
