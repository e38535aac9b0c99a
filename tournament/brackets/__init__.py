"""The bracket of a knockout in any game. It asks a match only who won, and how it ended.

A kind subclasses `BracketMatch` to read its own results, and `Recorder` to store them.
"""
