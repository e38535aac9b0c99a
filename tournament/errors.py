"""The ways in which the program says no."""


class Refusal(Exception):
    """Nothing was changed. The message names the cause in words fit for the director."""


class OutOfDate(Refusal):
    """What a form showed has been changed from elsewhere since."""


class NeedsConfirming(Refusal):
    """The action can be done, but the director should first see what it will change."""

    def __init__(self, title: str, lines: list[str], token: str) -> None:
        super().__init__("\n".join([f"{title}:", *lines]))
        self.title, self.lines, self.token = title, lines, token


class NotAllowed(Refusal):
    """It is for the director, and a scorer has asked."""
