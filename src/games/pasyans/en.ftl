pasyans = Pasyans (ПАСЬЯНС)
pasyans-short = Pasyans
pasyans-blurb = Thirty-six cards, one cell: run the numbers, gather the faces.
pasyans-faces-by-suit = a face card goes only on a face card of its own suit
pasyans-numbers-apart = numbers and face cards never lie on each other
