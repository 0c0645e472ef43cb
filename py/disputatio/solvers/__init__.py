"""Bridges to the two solvers: the only importers of janus and clingo."""
