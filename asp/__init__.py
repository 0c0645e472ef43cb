"""The ASP encodings: one for each semantics, and those for planning and for colouring."""
