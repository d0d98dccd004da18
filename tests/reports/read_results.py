"""Reads opconform's files with other people's tools, and prints what those make of them."""

import json
import sys
from pathlib import Path

import jsonschema
import junitparser
import yaml

DOCS = Path(__file__).parents[2] / "docs"


def refuse_unlisted(schema, parts):
    """The published schema lets later releases add members; this release must list its own."""
    for part in [schema, *(schema["$defs"][name] for name in parts)]:
        part["unevaluatedProperties"] = False
    return schema


def schema_errors(name, document):
    schema = json.loads((DOCS / f"{name}.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    if name == "report":
        refuse_unlisted(schema, ["run", "op", "skipped", "finding", "incident", "expectation"])
    errors = jsonschema.Draft202012Validator(schema).iter_errors(document)
    return [f"{error.json_path}: {error.message}" for error in errors]


def junit_tests(path):
    root = junitparser.JUnitXml.fromfile(str(path))
    stated = (root.tests, root.failures, root.errors, root.skipped)
    root.update_statistics()
    assert stated == (root.tests, root.failures, root.errors, root.skipped), stated
    return {
        f"{suite.name} {case.name}": "".join(
            f"{type(result).__name__}: {result.message}\n{result.text or ''}"
            for result in case.result
        )
        for suite in root
        for case in suite
    }


def read(path):
    if path.suffix == ".xml":
        return junit_tests(path)
    if path.suffix == ".yaml":
        return schema_errors("expectations", yaml.safe_load(path.read_text()))
    return schema_errors("report", json.loads(path.read_text()))


print(json.dumps([read(Path(name)) for name in sys.argv[1:]]))
