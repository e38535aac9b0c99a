"""Eleven Hands, the Django app. docs/architecture.md describes its floors."""
