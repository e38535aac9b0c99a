"""Eleven Hands, the Django app. docs/architecture.md describes its floors."""

__version__ = "1.2.0"
