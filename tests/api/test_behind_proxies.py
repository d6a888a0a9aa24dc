import pytest

from tests.api.answers import problem
from tests.client import Client


def test_links_lead_to_the_public_url(guest, settings):
    settings.PUBLIC_URL = "https://play.example:8443"
    guest.start(), guest.start()
    link = guest.call("GET", "games?limit=1", Host="play.example")["next"]
    assert link.startswith("https://play.example:8443/api/v1/games?limit=1&cursor=")
    assert guest.get(link)["previous"].startswith("https://play.example:8443/")


@pytest.mark.parametrize(
    "path", ["/api/v1/variants/", "/", "/admin/login/", "/static/api/page.css"]
)
def test_another_host_is_refused_everywhere_by_name(anyone, settings, path):
    settings.ALLOWED_HOSTS = ["play.example"]
    assert anyone.send("GET", path, Host="play.example:8000").status_code == 200
    detail = problem(anyone.send("GET", path, Host="other.example"))["detail"]
    assert detail == "The host 'other.example' is not in ADDICTION_ALLOWED_HOSTS."


@pytest.mark.parametrize("path", ["/healthz", "/readyz/", "/metrics"])
def test_probes_may_use_any_host(anyone, settings, path):
    settings.ALLOWED_HOSTS, settings.METRICS_TOKEN = ["play.example"], "secret"
    assert Client("secret").send("GET", path, Host="web_1:8000").status_code == 200


def test_a_proxys_own_sign_in_counts_as_none(ada, anyone):
    basic = {"Authorization": "Basic c3RhZ2luZzp3b3Jk"}
    for path in ("leaderboards/mini/wins/", "players/ada/stats/"):
        assert anyone.call("GET", path, **basic) == anyone.get(path)
