"""Printed sheets, black on white: pages, a pen to draw on them, and lists."""
