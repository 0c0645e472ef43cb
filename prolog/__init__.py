"""Prolog sources: the kernel, syntax and ASPIC+ arguments."""
