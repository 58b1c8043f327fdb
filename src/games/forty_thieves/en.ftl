forty-thieves = Forty Thieves
forty-thieves-blurb = Two decks, built in suit, with one pass. Hard to win.
forty-thieves-stock = Stock
forty-thieves-in-suit = a card goes only on the next higher card of its own suit
