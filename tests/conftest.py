import json
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def micropython():
    """Runs a program in the page's interpreter and returns the JSON that it prints."""

    def run(program):
        runner = Path(__file__).with_name("micropython.mjs")
        done = subprocess.run(
            ["node", runner], input=program, capture_output=True, encoding="utf-8", timeout=120
        )
        assert done.returncode == 0, done.stderr[-2000:]
        return json.loads(done.stdout)

    return run
