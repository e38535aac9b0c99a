"""A log that gives away no link."""

import logging
import re

_SECRET = re.compile(r"/(p|t|pulse|sign-in)/[^\s'\"]+")


class WithoutSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub(r"/\1/…", super().format(record))
