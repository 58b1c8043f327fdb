shenzhen = Shenzhen
shenzhen-blurb = An open puzzle of three suits, three cells and twelve dragons.
shenzhen-collect = Collect the { $colour } dragons
shenzhen-wrong-number = a number goes on the next higher number of another suit
shenzhen-dragons-apart = dragons go on nothing, and nothing goes on them
shenzhen-dragons-covered = all four of those dragons must be uncovered first
shenzhen-no-cell = the dragons need a cell that is empty or holds one of them
shenzhen-only-flower = holds only the flower
