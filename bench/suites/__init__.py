"""One module for each part of the product. Each has `rows(settings)`, which yields `Row`s."""
