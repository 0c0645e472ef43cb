"""Speed and memory, measured. Run `python -m bench`."""
