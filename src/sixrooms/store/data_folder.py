"""Where the user's data lives."""

import os


def home_path(*names: str) -> str:
    home = os.environ.get("SIXROOMS_HOME")
    if not home:
        import platformdirs  # Slow to import, and not needed when the variable is set.

        home = platformdirs.user_data_dir("sixrooms", appauthor=False)
    return os.path.join(home, *names)
