import json
import re

import pytest
import yaml
from django.core.management import call_command
from jsonschema_rs import ValidationError

from api.problems import status_of
from config.urls import v1
from core.refusals import Refusal
from tests.api.operations import OPERATIONS, each_operation
from tests.schema import SCHEMA, SCHEMA_FILE, check_answer


def test_the_committed_schema_is_current_and_has_no_warnings(tmp_path):
    fresh = tmp_path / "openapi.yaml"
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", fresh)
    is_current = fresh.read_text() == SCHEMA_FILE.read_text()
    assert is_current, "Run scripts/generate."


def test_the_schema_has_every_path_but_the_alias():
    routes = {re.sub(r"<\w+:(\w+)>", r"{\1}", f"/api/v1/{route.pattern}") for route in v1}
    assert routes - SCHEMA["paths"].keys() == {"/api/v1/stats/"}


def test_the_schema_lists_every_code():
    def family(problem):
        return {problem}.union(*map(family, problem.__subclasses__()))

    coded = [problem for problem in family(Refusal) if "code" in vars(problem)]
    unlisted = [
        problem.code
        for problem in coded
        if not any(operation.lists(status_of(problem), problem.code) for operation in OPERATIONS)
    ]
    assert unlisted == ["method_not_allowed"]  # it belongs to no operation


@pytest.mark.parametrize(
    ("path", "accept", "media_type"),
    [
        ("/api/schema", "*/*", "application/vnd.oai.openapi"),
        ("/api/schema/?format=json", "*/*", "application/json"),
        ("/api/schema/", "application/json, */*", "application/json"),
    ],
)
def test_the_service_serves_the_committed_schema(anyone, path, accept, media_type):
    response = anyone.send("GET", path, Accept=accept)
    assert response["Content-Type"].partition(";")[0] == media_type
    is_json = media_type == "application/json"
    assert (response.json() if is_json else yaml.load(response.content, yaml.CSafeLoader)) == SCHEMA


def examples(operation):
    content = operation.description.get("requestBody", {}).get("content", {})
    return [
        each["value"] for each in content.get("application/json", {}).get("examples", {}).values()
    ]


@each_operation(lambda operation: operation.body_shape)
def test_every_body_has_well_formed_examples(scene, operation, studio, settings):
    """Else the docs page makes one up, with "string" for an email and 0 for a version."""
    settings.PROVIDERS |= {"google": studio.configured}
    assert "version" not in examples(operation)[0]
    for example in examples(operation):
        response = scene.send(operation, example)
        if response.status_code == 400:  # only for what the reader must fill in
            (error,) = response.json()["errors"]
            assert example[error["field"]].startswith("<"), error
        if str(operation) == "start_game":
            assert response.status_code == 201, response.json()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda game: game.update(undeclared=1),
        lambda game: game["legal_moves"][0]["to"].update(undeclared=1),
        lambda game: game.update(moves=None),
        lambda game: game.update(mode="blitz"),
        lambda game: game.pop("seed"),
    ],
)
def test_the_check_of_every_answer_notices_a_stray_one(scene, spoil):
    spoil(scene.game)
    with pytest.raises(ValidationError):
        check_answer("POST", "/api/v1/games/", 201, json.dumps(scene.game))
