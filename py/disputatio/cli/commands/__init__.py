"""One module a group of commands. All are imported at start-up, so each imports the API lazily."""
