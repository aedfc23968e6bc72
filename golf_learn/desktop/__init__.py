"""An icon on the desktop that starts Golf Learn, for Windows, macOS and Linux.

The icon opens a terminal window, because that shows that Golf Learn is running and closing it stops
it. The system's shell, and not Python, holds the window open after a failure, so that this also
works when Python itself has gone.
"""

NAME = "Golf Learn"
ABOUT = "Learn to add by playing the card game Golf"
FROM_ICON = "--from-icon"
# cmd.exe prints this too, so it has none of the signs that cmd.exe acts on.
AFTER_A_FAILURE = "Golf Learn has stopped. For help, see docs/start.md in its folder."


class ShortcutError(Exception):
    """The shortcut cannot be made, and the message says why in one sentence."""
