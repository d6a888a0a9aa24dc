"""The background jobs and how often they run."""

from accounts.resets import send_reset_mail
from accounts.tokens import drop_lapsed_tokens
from api.jobs import Job
from api.rates import drop_old_counters
from games.deals import prepare_dailies, top_up_stock
from games.ending import expire_due_games
from games.players import clear_unused_guests
from stats.histogram import fold_deltas

JOBS = [
    Job(fold_deltas, every=1),
    Job(send_reset_mail, every=1),
    Job(expire_due_games, every=2),
    Job(prepare_dailies, every=60),
    Job(top_up_stock, every=2),
    Job(drop_old_counters, every=600),
    Job(drop_lapsed_tokens, every=3600),
    Job(clear_unused_guests, every=3600),
]
