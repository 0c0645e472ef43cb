"""ASP encodings: one a semantics."""
