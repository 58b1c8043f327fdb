solitaire = Five Crowns Solitaire
solitaire-short = Crowns Solitaire
solitaire-blurb = Eleven hands to meld, with 28 cards to do it.
solitaire-aim = Make all eleven hands meld into books and runs before the 28 cards of the stock run out. Each hand has its own wild rank.
solitaire-lesson-build = Click a hand to give it the card in play. Every card is wild in the hand of its own size, and a Joker anywhere.
solitaire-lesson-discard = Now click the card that this hand can best do without. A hand that melds wholly closes.
solitaire-lesson-up = If the card helps no hand, click the discards to let it go.
solitaire-in-play = In play
solitaire-open = { $rank }s wild · penalty { $points }
solitaire-closed = { $rank }s wild · ✓ closed
solitaire-discard-one = { $rank }s wild · discard
solitaire-closed-hands = Closed
solitaire-hand-is-closed = that hand is closed
solitaire-add-first = give the card in play to a hand first
solitaire-discard-first = discard from the hand that took the card
solitaire-play-first = give the card in play to a hand, or discard it
solitaire-wrong-sizes = does not fit: h3 to h13 hold 3 to 13 cards, and one more card may be in a hand or on the waste
solitaire-why-pass = no hand needs it
solitaire-why-closes = closes the hand
solitaire-why-short = { $count ->
        [one] leaves that hand 1 card from closing
       *[other] leaves that hand { $count } cards from closing
    }
solitaire-why-cheaper = brings that hand’s penalty down to { $points }
