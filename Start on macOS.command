#!/bin/sh
# Double-click this to start Eleven Hands from a download of the source.
cd "$(dirname "$0")" || exit 1
if [ ! -f run.py ]; then
  echo "This file must stay with the rest of the download. Unzip all of it, and start from there."
  exit 1
fi
# Apple's own python3 is too old, and may come first.
for python in python3 /usr/local/bin/python3 /opt/homebrew/bin/python3; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" run.py "$@"
  fi
done
echo "Eleven Hands needs Python 3.11 or later, and this computer has none."
echo "Get it from https://www.python.org/downloads/ and then double-click this file again."
exit 1
