freecell = FreeCell
freecell-blurb = Every card is open, and nearly every deal can be won.
freecell-number = Microsoft game
freecell-4 = Four cells
freecell-3 = Three cells
freecell-2 = Two cells
freecell-1 = One cell
