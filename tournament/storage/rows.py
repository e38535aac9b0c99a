"""Changing a row."""

from typing import Any

from django.db.models import Model


def update(row: Model, **fields: Any) -> bool:
    """Save whichever of these fields differ, and say whether any did."""
    changed = {name: value for name, value in fields.items() if getattr(row, name) != value}
    for name, value in changed.items():
        setattr(row, name, value)
    row.save(update_fields=changed)
    return bool(changed)
