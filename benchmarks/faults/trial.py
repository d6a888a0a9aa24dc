"""The faults, and the load that they strike."""

import threading
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

import psutil
from tqdm import tqdm

from benchmarks.faults.players import Player
from tests.harness.postgres import Postgres
from tests.harness.server import Server
from tests.harness.waiting import wait_for


@dataclass
class Trial:
    server: Server
    postgres: Postgres
    random: Random

    def run(self, faults: int, players: int) -> tuple[list[Player], Counter[str]]:
        """The players, each with an answer to all that it sent, and the faults by kind."""
        kinds = cycle([self.kill_a_worker, self.kill_the_server, self.crash_postgresql])
        schedule = list(islice(kinds, faults))
        self.random.shuffle(schedule)
        crowd = [Player(self.server.url, n, Random(self.random.random())) for n in range(players)]
        stop = threading.Event()
        with ThreadPoolExecutor(players) as pool:
            playing = [pool.submit(player.play, stop) for player in crowd]
            for player in playing:
                player.add_done_callback(lambda _: stop.set())  # one failure ends the trial
            try:
                self._let_play(crowd, stop)
                for fault in tqdm(schedule, unit="fault"):
                    if not stop.is_set():
                        fault()
                        self._let_play(crowd, stop)
            finally:
                stop.set()
        for player in playing:
            player.result()
        return crowd, Counter(fault.__name__.replace("_", " ") for fault in schedule)

    def kill_a_worker(self) -> None:
        workers = wait_for(psutil.Process(self.server.process.pid).children, "a worker")
        workers[self.random.getrandbits(8) % len(workers)].kill()

    def kill_the_server(self) -> None:
        self.server.kill()
        self.server.start()

    def crash_postgresql(self) -> None:
        self.postgres.stop("immediate")
        time.sleep(self.random.uniform(0, 1))
        self.postgres.start()

    def _let_play(self, crowd: Sequence[Player], stop: threading.Event) -> None:
        """Until every player has got on, so each fault strikes a service that had recovered."""
        more = self.random.randint(5, 25)
        goals = {player: player.actions + more for player in crowd}
        wait_for(
            lambda: stop.is_set() or all(player.actions >= goals[player] for player in crowd),
            "the service to recover",
            seconds=180,
        )
