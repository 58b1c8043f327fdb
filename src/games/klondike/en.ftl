klondike = Klondike
klondike-blurb = The classic: build down in alternating colours and up from the Aces.
klondike-draw-1 = Draw 1
klondike-draw-3 = Draw 3
klondike-daily-draw-3 = Klondike, draw 3
klondike-scoring-standard = Standard scoring
klondike-scoring-vegas = Vegas scoring
klondike-scoring-none = No scoring
klondike-bank = Vegas bank

klondike-aim = Move all 52 cards to the four foundations, from Ace to King, turning up the hidden cards as you go.
klondike-lesson-stock = Click the stock to turn its cards over. The top card of the waste can be played.
