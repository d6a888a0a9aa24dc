"""The hosts that a connection's parameters name, in libpq's comma-separated lists."""

from typing import Any

Parameters = dict[str, Any]


def names_several(parameters: Parameters) -> bool:
    return any("," in str(parameters.get(name, "")) for name in ("host", "hostaddr"))


def starting_at(parameters: Parameters, host: str, port: int) -> Parameters:
    """The same hosts with this one first, so that a silent one before it costs no timeout."""
    lists = {
        name: str(parameters[name]).split(",")
        for name in ("host", "hostaddr", "port")
        if "," in str(parameters.get(name, ""))
    }
    ports = lists.get("port")
    for index, name in enumerate(lists.get("host") or lists.get("hostaddr", [])):
        if name == host and (not ports or int(ports[index] or 5432) == port):
            return parameters | {
                key: ",".join(items[index:] + items[:index]) for key, items in lists.items()
            }
    return parameters
