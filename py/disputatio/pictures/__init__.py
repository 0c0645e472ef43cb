"""Pictures, as SVG text. `graph` has the house style, and each other module draws one kind of thing."""
