import logging
from argparse import BooleanOptionalAction
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import BaseCommand, CommandError, CommandParser

from config.migrating import migrate
from config.server import free_address, serve

logger = logging.getLogger("addiction")


class Command(BaseCommand):
    help = "Migrates, then serves the API and the browser client, with the background jobs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument("--workers", type=int, default=2, help="default: %(default)s")
        parser.add_argument(
            "--jobs",
            action=BooleanOptionalAction,
            default=True,
            help="--no-jobs leaves the background jobs to `addiction worker`",
        )

    def handle(self, *, host: str, port: int, workers: int, jobs: bool, **options: Any) -> None:
        if not 0 < port < 65536:
            raise CommandError("--port must be from 1 to 65535.")
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        if settings.SECURE_SSL_REDIRECT and not settings.PROXY_COUNT:
            # Every request would look insecure, and be redirected for ever.
            raise ImproperlyConfigured(
                "ADDICTION_PROXIES: an https ADDICTION_PUBLIC_URL needs a proxy that ends TLS. "
                "Set this to the number of proxies in front of the service."
            )
        try:
            address = free_address(host, port)
        except (OSError, UnicodeError) as error:
            raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from None
        settings.PUBLIC_URL = settings.PUBLIC_URL or f"http://localhost:{port}"
        migrate()
        logger.info("Loading the solver. The first start compiles it, which takes a while.")
        serve(address, port, workers, with_jobs=jobs)
