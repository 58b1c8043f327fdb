pasyans = Pasyans (ПАСЬЯНС)
pasyans-short = Pasyans
pasyans-blurb = Thirty-six cards, one cell: run the numbers, gather the faces.
pasyans-not-a-run = cards move together only as numbers down by one in alternating colours, or as face cards of one suit
pasyans-faces-by-suit = a face card goes only on a face card of its own suit
pasyans-numbers-apart = numbers and face cards never lie on each other

pasyans-aim = Make four runs from 10 down to 6, and four stacks of faces by suit. Т is the Ace, К the King, Д the Queen and В the Jack.
pasyans-lesson-build = Numbers go down in alternating colours. Faces, the Ace among them, go on faces of their own suit in any order.
pasyans-lesson-cell = The one cell holds any single card.
pasyans-lesson-empty-column = Anything may fill an empty column. Four faces of a suit alone in a column are finished.
