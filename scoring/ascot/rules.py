"""The rules of Ascot in brief, for paper and screen alike."""

RULES = {
    "The horses": (
        "Black owns the aces of spades and clubs, Red the aces of hearts and diamonds. Set the "
        "four aces on the starting line. The other cards run from king, high, to two. Nothing is "
        "trumps."
    ),
    "The deal": (
        "Cut for the first deal, and take turns after that. Deal twelve cards each. The other 24 "
        "are the stock, whose top card is turned face up."
    ),
    "An exchange": (
        "One player leads a card and the other answers, in the same suit if possible. Only a "
        "higher card of that suit beats the lead. The non-dealer leads first; from then on, "
        "whoever won the last exchange."
    ),
    "Moving a horse": (
        "When the lead is not beaten, the ace of its suit goes forward half a length, no matter "
        "whose horse it is. When the lead is beaten, no horse moves."
    ),
    "The stock": (
        "After each of the first twelve exchanges the winner picks up the face-up card, the loser "
        "draws the one beneath without showing it, and a new card is turned. Then play out the "
        "twelve cards left in your hands."
    ),
    "The finish": (
        "The horse in front wins for its owner. If the best black and the best red horse are "
        "level, the other two decide. If those are level too it is a dead heat: race again."
    ),
}


MINUTES_A_RACE = 10
