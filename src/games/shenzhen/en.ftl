shenzhen = Shenzhen
shenzhen-blurb = An open puzzle of three suits, three cells and twelve dragons.
shenzhen-not-a-run = only numbers move together: down by one, each of another suit than the one before
shenzhen-collect = Collect the { $colour } dragons
shenzhen-wrong-number = a number goes on the next higher number of another suit
shenzhen-dragons-apart = dragons go on nothing, and nothing goes on them
shenzhen-dragons-covered = all four of those dragons must be uncovered first
shenzhen-no-cell = the dragons need a cell that is empty or holds one of them
shenzhen-only-flower = holds only the flower

shenzhen-aim = Clear the table: send the numbers up from 1 to 9, and collect each kind of dragon into a cell.
shenzhen-lesson-build = A number goes on the next higher number of any other suit.
shenzhen-lesson-up = Each foundation goes from 1 to 9 in one suit.
shenzhen-lesson-cell = A cell holds any one card, a dragon too.
shenzhen-lesson-collect = When all four dragons of a kind are uncovered, their button collects them and closes a cell for good.
