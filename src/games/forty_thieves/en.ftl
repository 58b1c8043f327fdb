forty-thieves = Forty Thieves
forty-thieves-blurb = Two decks, built in suit, with one pass. Hard to win.
forty-thieves-in-suit = a card goes only on the next higher card of its own suit

forty-thieves-aim = Move both decks to the eight foundations, from Ace to King, in one pass through the stock.
forty-thieves-lesson-build = Build down in the same suit. A run moves only as far as the empty columns allow.
forty-thieves-lesson-stock = Click the stock to turn one card. The waste is never turned over again.
forty-thieves-lesson-empty-column = Any card may fill an empty column, and this game is won with them.
