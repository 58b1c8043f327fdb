irmingard = Irmingard
irmingard-blurb = Two decks, and a stock that buries every column at once.
irmingard-hit-me =
    Hit me
    { $deals } left
irmingard-move-hit-me = Hit me
