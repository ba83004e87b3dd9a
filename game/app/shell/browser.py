"""The browser that the game runs in, as plain data, and what that means for the stored games."""

from typing import Literal, NamedTuple

WayToKeep = Literal["install", "home-screen", "dock"]
_BUILT_IN_MARKS = ("; wv)", "FBAN/", "FBAV/", "Instagram", "Snapchat")  # The first is Android's.


class Browser(NamedTuple):
    user_agent: str = ""
    has_touch: bool = False
    # Opened from the home screen of iOS or the Dock of a Mac. Such an app has storage of its own.
    is_apple_app: bool = False
    can_install: bool = False  # The browser has an install prompt ready.
    is_lasting: bool | None = None  # Its answer to our request for lasting storage, if any.

    @property
    def is_ios(self) -> bool:
        """An iPad calls itself a Mac, but no Mac has a touch screen."""
        is_ipad = "Macintosh" in self.user_agent and self.has_touch
        return is_ipad or any(name in self.user_agent for name in ("iPhone", "iPad"))

    @property
    def is_built_in(self) -> bool:
        """Whether the page is shown inside another app, which may ignore a download unsaid."""
        if self.is_ios and not self.is_apple_app and "Safari/" not in self.user_agent:
            return True
        return any(mark in self.user_agent for mark in _BUILT_IN_MARKS)

    @property
    def saves_by_sheet(self) -> bool:
        """In an app on iOS, a download may save nothing, or open a view with no way back."""
        return self.is_apple_app and self.has_touch

    @property
    def would_prompt_to_keep(self) -> bool:
        """Firefox passes a request for lasting storage on to the player, in mid-game."""
        return "Firefox/" in self.user_agent

    @property
    def way_to_keep(self) -> WayToKeep | None:
        """How the player can protect the games. None if they are safe, or if there is no way.

        Safari's engine deletes a site's storage after seven days, and grants lasting storage only
        to an installed app. Chromium deletes it when the disk is nearly full, and grants lasting
        storage to a site that is installed or much used.
        """
        if self.is_lasting or self.is_apple_app or self.is_built_in:
            return None
        if self.is_ios:
            return "home-screen"
        if "Macintosh" in self.user_agent and "Version/" in self.user_agent:
            return None if "Version/16" in self.user_agent else "dock"  # New in Safari 17.
        return "install" if self.can_install and self.is_lasting is False else None
