"""From a world, and from menus, to what is drawn on the canvas."""
