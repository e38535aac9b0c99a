"""How the tables refer to each other, for code that treats them all alike."""

from functools import cache
from graphlib import TopologicalSorter
from typing import Any

from django.apps import apps
from django.db.models import Field, ForeignKey, Model


def fields_of(model: type[Model]) -> list["Field[Any, Any]"]:
    return [each for each in model._meta.fields if each.concrete]


def foreign_keys(model: type[Model]) -> list[Any]:
    return [each for each in model._meta.fields if isinstance(each, ForeignKey)]


@cache
def club_models() -> list[type[Model]]:
    """Each comes after those that it refers to."""
    models = list(apps.get_app_config("tournament").get_models())
    refers_to = {
        model: [key.related_model for key in foreign_keys(model) if key.related_model is not model]
        for model in models
    }
    return [each for each in TopologicalSorter(refers_to).static_order() if each in models]
