"""A vertical shooter. A file becomes a `Mission`, `engine` flies it, and `screens` show it."""
