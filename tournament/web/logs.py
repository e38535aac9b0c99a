"""A log that gives away no link."""

import logging
import re

_SECRET = re.compile(r"/(p|t|s|skill|pulse|sign-in|stop)/[^\s'\"]+")


class WithoutSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub(r"/\1/…", super().format(record))
