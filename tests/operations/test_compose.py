"""No Docker engine is needed: test_several_hosts.py runs the commands as plain processes."""

from pathlib import Path

import pytest

from tests.harness.server import ROOT
from tests.operations.compose import compose_services

pytestmark = pytest.mark.operations


def test_a_fresh_clone_is_valid_and_publishes_only_the_proxy_on_loopback(tmp_path):
    services = compose_services(tmp_path)
    published = {
        (name, port["host_ip"], port["published"])
        for name, service in services.items()
        for port in service.get("ports", [])
    }
    assert published == {("proxy", "127.0.0.1", "8000")}
    assert services["web"]["deploy"]["replicas"] > 1


def test_mounted_files_exist(tmp_path):
    mounted = [
        Path(volume["source"]).relative_to(tmp_path)
        for service in compose_services(tmp_path).values()
        for volume in service["volumes"]
        if volume["type"] == "bind"
    ]
    assert mounted
    assert [path for path in mounted if not (ROOT / path).exists()] == []


def test_the_env_file_reaches_web_and_worker(tmp_path):
    services = compose_services(tmp_path, "ADDICTION_STOCK=5\nADDICTION_PROXIES=2\nLISTEN=80\n")
    for name in ("web", "worker"):
        environment = services[name]["environment"]
        assert (environment["ADDICTION_STOCK"], environment["ADDICTION_PROXIES"]) == ("5", "2")
    assert services["proxy"]["ports"][0]["published"] == "80"
