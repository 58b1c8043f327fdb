freecell = FreeCell
freecell-blurb = Every card is open, and nearly every deal can be won.
freecell-number = Microsoft game
freecell-4 = Four cells
freecell-3 = Three cells
freecell-2 = Two cells
freecell-1 = One cell

freecell-aim = Move all 52 cards to the foundations, from Ace to King, with four free cells to park cards in.
freecell-lesson-cell = A free cell holds any one card. The more are empty, the longer the runs that you can move.
