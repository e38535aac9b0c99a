import subprocess
import sys

from tests.program import ROOT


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
