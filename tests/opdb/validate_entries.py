"""Checks that the JSON Schema accepts every file in a folder of entries, and rejects mistakes."""

import json
import sys
from pathlib import Path

import jsonschema
import yaml

folder = Path(sys.argv[1])
validator = jsonschema.Draft202012Validator(json.loads((folder / "schema.json").read_text()))
files = sorted(folder.glob("*.yaml"))
assert files
for file in files:
    # Editors show YAML's keys to a schema as text, whatever they look like.
    validator.validate(json.loads(json.dumps(yaml.safe_load(file.read_text()))))
for entry in [{}, {"name": "a", "dtype": "all"}, {"name": "a", "args": {"k": {"rnage": [1, 2]}}}]:
    assert not validator.is_valid({"format": 1, "ops": [entry]}), entry
