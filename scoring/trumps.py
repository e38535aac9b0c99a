"""Fixed orders of trumps, for clubs that do not cut. Each game starts the order afresh."""

TRUMPS = {"H": "♡ Hearts", "C": "♣ Clubs", "D": "♢ Diamonds", "S": "♠ Spades", "N": "No trumps"}
TRUMP_ORDERS = {
    "": "Cut at the table",
    "HCDS": "Hearts, clubs, diamonds, spades",
    "HCDSN": "Hearts, clubs, diamonds, spades, no trumps",
    "HSDC": "Hearts, spades, diamonds, clubs",
    "SHDC": "Spades, hearts, diamonds, clubs",
    "SHDCN": "Spades, hearts, diamonds, clubs, no trumps",
}


def trumps_in(order: str, hand: int) -> str:
    return TRUMPS[order[(hand - 1) % len(order)]] if order else ""
