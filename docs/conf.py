"""Settings for Sphinx, with which `make docs` builds these pages into a site."""

from disputatio import __version__

project = html_title = "disputatio"
release = __version__

extensions = ["myst_parser", "sphinx.ext.autodoc"]
html_theme = "furo"
html_favicon = "../py/disputatio/http/page/icon.svg"
html_show_copyright = False

# Links to headings are spelt as on a code host, so the pages read the same there.
myst_heading_anchors = 4
# Pygments does not know the signs of our formulas, and shows those blocks as best it can.
suppress_warnings = ["misc.highlighting_failure"]

# Docstrings put code between single backticks.
default_role = "literal"
autodoc_default_options = {"members": True, "undoc-members": True, "member-order": "bysource"}
autodoc_preserve_defaults = True
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"
