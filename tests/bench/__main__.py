import argparse
import importlib
import sys

NAMES = ["rotations"]


def main():
    parser = argparse.ArgumentParser("run.py bench", description="Exits with 1 on a miss.")
    parser.add_argument("name", nargs="?", choices=NAMES)
    parser.add_argument("--long", "--all", action="store_true", help="every case, not a sample")
    options = parser.parse_args()
    missed = False
    for name in [options.name] if options.name else NAMES:
        print(f"== {name}", flush=True)
        for figure in importlib.import_module(f"tests.bench.{name}").measure(options.long):
            mark = "ok  " if figure.met else "MISS"
            print(f"{mark} {figure.what}: {figure.measured} (target: {figure.target})", flush=True)
            missed |= not figure.met
    return missed


if __name__ == "__main__":
    sys.exit(main())
