"""Benchmarks: `python3 run.py bench [NAME] [--long]`. Each yields figures beside their targets."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    target: str
    met: bool


def at_most(what, measured, target, unit):
    return Figure(what, f"{measured:.3g} {unit}", f"at most {target:g} {unit}", measured <= target)
