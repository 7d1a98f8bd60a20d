"""The frozen rulebook, and what can be proved and computed from it."""
