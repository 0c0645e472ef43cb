"""One module a group of commands. `--help` imports them all, so each imports the API lazily."""
