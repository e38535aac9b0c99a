"""The layout that docs/architecture.md describes."""

import ast
import subprocess
import sys

from tests.program import ROOT

FLOORS = {
    **dict.fromkeys(["errors", "limits", "paths", "storage_faults", "thinking", "words"], 0),
    **dict.fromkeys(["draws", "models", "migrations"], 1),
    **dict.fromkeys(["readers", "reports"], 2),
    **dict.fromkeys(["actions", "documents"], 3),
}
TOP = 4


def test_imports_never_run_upwards():
    upwards = []
    for path in (ROOT / "tournament").rglob("*.py"):
        own = FLOORS.get(path.relative_to(ROOT / "tournament").parts[0].removesuffix(".py"), TOP)
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("tournament"):
                parts = node.module.split(".")[1:2] or [name.name for name in node.names]
                upwards += [(path.name, part) for part in parts if FLOORS.get(part, TOP) > own]
    assert upwards == []


def test_scoring_and_draws_import_without_django():
    code = """
import importlib, pkgutil, sys
sys.modules["django"] = None
for name in ("scoring", "tournament.draws"):
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, name + "."):
        print(importlib.import_module(module.name).__name__)
"""
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.stderr == ""
    assert {"scoring.ranking", "tournament.draws.methods"} <= set(done.stdout.split())
