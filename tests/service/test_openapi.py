"""The OpenAPI description is whole, and its examples work."""

import re

import pytest
from jsonschema import Draft202012Validator

from tests.service.servers import Table, bearer, example


@pytest.fixture(scope="module")
def document(server):
    return server.http.get("/openapi.json").json()


def operations(document):
    return [(path, *each) for path, methods in document["paths"].items() for each in methods.items()]


def test_every_field_parameter_and_answer_is_described(document):
    models = document["components"]["schemas"]
    fields = {f"{model}.{name}": x for model in models for name, x in models[model]["properties"].items()}
    for path, method, operation in operations(document):
        fields |= {f"{method} {path} {each['name']}": each for each in operation.get("parameters", ())}
        fields[f"{method} {path}"] = operation
        answer = operation["responses"][min(operation["responses"])].get("content", {})
        if list(answer) == ["application/json"]:
            assert answer["application/json"]["schema"].keys() & {"$ref", "items"}, f"{method} {path}"
    assert " ".join(name for name, field in fields.items() if not field.get("description")) == ""


def test_every_example_works_and_its_answer_has_just_the_described_fields(server, document):
    models = document["components"]["schemas"]
    closed = {"schemas": {name: {"additionalProperties": False} | each for name, each in models.items()}}
    start = example(document["paths"]["/dialogues"]["post"])
    for path, method, operation in operations(document):
        table = Table(server, server.http.post("/dialogues", json=start).json())
        secrets = {"token": next(iter(table.tokens.values())), "owner_token": table.tokens["owner"]}
        headers = bearer(secrets.get(next(iter(operation.get("security", [{}])[0]), None)))
        given = {each["name"]: each.get("example") for each in operation.get("parameters", ())}
        address = path.format(**given | {"id": table.id})
        with server.http.stream(method, address, json=example(operation), headers=headers) as response:
            assert response.is_success, (method, path, response.read())
            content = operation["responses"][str(response.status_code)].get("content", {})
            if response.status_code != 204 and response.headers["content-type"] == "application/json":
                response.read()
                schema = content["application/json"]["schema"] | {"components": closed}
                Draft202012Validator(schema).validate(response.json())


def test_the_viewers_page_links_to_every_section(server):
    ours, viewers = (re.findall(r'<a href="/?(.+?)"', server.http.get(path).text) for path in ("/", "/docs"))
    assert viewers == ours != []


def test_only_the_viewers_page_has_a_looser_policy(server):
    strict, viewers = (server.http.get(path).headers["content-security-policy"] for path in ("/", "/docs"))
    assert set(viewers.split("; ")) - set(strict.split("; ")) == {"img-src 'self' blob: data:"}
    assert set(strict.split("; ")) - set(viewers.split("; ")) == {
        "img-src 'self' blob:",
        "require-trusted-types-for 'script'",
    }
