"""Wells's graph-colouring society, in which neighbours settle each conflict by a dialogue."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
