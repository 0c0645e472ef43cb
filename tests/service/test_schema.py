"""schemathesis sends what the OpenAPI description allows, and what it does not, to a service of our own."""

import subprocess
import sys

from tests.service.servers import Server

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_schemathesis_finds_no_fault(tmp_path):
    with Server(tmp_path) as server:
        table = server.start("fatio")
        settings = f"""
            [headers]
            Authorization = "Bearer {table.tokens["agent1"]}"
            [parameters]
            "path.id" = "{table.id}"
        """
        (tmp_path / "schemathesis.toml").write_text(settings)
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
        command += ["--checks", CHECKS, "--phases", "examples,fuzzing", "--max-examples", "5", "--seed", "1"]
        # A stream of events never ends.
        command += ["--exclude-operation-id", "follow_dialogue", "--suppress-health-check", "all"]
        result = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=600)
        assert result.returncode == 0, result.stdout + result.stderr
        routes = sum(map(len, server.http.get("/openapi.json").json()["paths"].values()))
        assert f"Tested: {routes - 1}\n" in result.stdout, result.stdout
