"""Files as responses."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header


def download(data: bytes, content_type: str, name: str, save: bool = True) -> HttpResponse:
    disposition = content_disposition_header(save, name)
    return HttpResponse(data, content_type, headers={"Content-Disposition": disposition})
