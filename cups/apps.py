from django.apps import AppConfig


class CupsConfig(AppConfig):
    name = "cups"

    def ready(self) -> None:
        from accounts.naming import BEFORE_RENAMING
        from cups.mode import CUP
        from cups.tally import recount_seats, touch_cups_of
        from games.modes import add_mode
        from stats.leaderboards.entries import AFTER_RELISTING

        add_mode(CUP)
        AFTER_RELISTING.append(recount_seats)
        BEFORE_RENAMING.append(touch_cups_of)
