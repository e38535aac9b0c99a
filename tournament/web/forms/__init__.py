"""Forms. They parse what was typed; the rules stay in the actions."""
