from http import HTTPStatus


def problem(response):
    """The answer's problem document, after checking that it is a whole one."""
    assert response["Content-Type"] == "application/problem+json", response.getvalue()
    document = response.json()
    assert document["status"] == response.status_code
    assert document["title"] == HTTPStatus(response.status_code).phrase
    assert document["type"] == "about:blank"
    assert document["detail"]
    return document


def refusal(response):
    return response.status_code, problem(response)["code"]


def faulty_fields(document):
    assert document["code"] == "invalid", document
    return [error["field"] for error in document["errors"]]
