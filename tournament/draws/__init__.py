"""Rotations, their balance, and brackets. No Django.

A *rotation* is a list of games, a game is a list of tables, and a table is four players in the
order North, South, East, West. Players are numbered from 0. Whoever is not in a game sits out.
"""
