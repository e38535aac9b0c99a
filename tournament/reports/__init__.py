"""Every read: a few queries that return frozen dataclasses.

A page, a PDF, the workbook and a command all present the same report, so they cannot disagree.
"""
