"""Every write: a plain function that checks, writes and logs in one transaction.

An action that raises `Refusal` has changed nothing.
"""
