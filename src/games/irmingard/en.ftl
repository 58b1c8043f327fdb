irmingard = Irmingard
irmingard-blurb = Two decks, and a stock that buries every column at once.
irmingard-hit-me =
    Hit me
    { $deals } left
irmingard-move-hit-me = Hit me

irmingard-aim = Move both decks to the eight foundations, from Ace to King, while the stock keeps burying your columns.
irmingard-lesson-stock = Hit me deals a card onto every column, fit or not, so tidy up first.
