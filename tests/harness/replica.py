from tests.harness.postgres import Postgres


class Replica(Postgres):
    """A streaming replica, which starts from a copy of its running primary."""

    def __init__(self, primary: Postgres) -> None:
        super().__init__()
        self.primary = primary

    def create(self) -> None:
        options = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync"]
        self.run("pg_basebackup", *options, f"--dbname={self.primary.url}", f"--pgdata={self.data}")
