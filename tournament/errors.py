"""The ways in which the program says no."""


class Refusal(Exception):
    """Nothing was changed. The message names the cause in words fit for the director."""


class OutOfDate(Refusal):
    """What a form showed has been changed from elsewhere since."""
