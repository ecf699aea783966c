"""The screens that every game has: the menu, the pager and the prompt."""
