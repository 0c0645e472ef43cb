"""The shipped games: one file of facts each."""
