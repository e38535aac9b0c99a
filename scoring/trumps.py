"""Fixed orders of trumps, for clubs that do not cut."""

TRUMPS = {"H": "♡ Hearts", "C": "♣ Clubs", "D": "♢ Diamonds", "S": "♠ Spades", "N": "No trumps"}
TRUMP_ORDERS = {
    "": "Cut at the table",
    "HCDS": "Hearts, clubs, diamonds, spades",
    "HCDSN": "Hearts, clubs, diamonds, spades, no trumps",
    "HDSC": "Hearts, diamonds, spades, clubs",
    "HDSCN": "Hearts, diamonds, spades, clubs, no trumps",
    "CDHS": "Clubs, diamonds, hearts, spades",
    "CDHSN": "Clubs, diamonds, hearts, spades, no trumps",
    "SHCD": "Spades, hearts, clubs, diamonds",
    "HSDC": "Hearts, spades, diamonds, clubs",
    "SHDC": "Spades, hearts, diamonds, clubs",
    "SHDCN": "Spades, hearts, diamonds, clubs, no trumps",
}


def trumps_in(order: str, hand: int) -> str:
    return TRUMPS[order[(hand - 1) % len(order)]] if order else ""
