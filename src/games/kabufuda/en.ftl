kabufuda = Kabufuda
kabufuda-blurb = Match four of a kind; each set you finish unlocks a cell.
kabufuda-easy = Easy
kabufuda-normal = Normal
kabufuda-hard = Hard
kabufuda-expert = Expert
kabufuda-expert-wins = Expert wins
kabufuda-stacks = Stacks
kabufuda-locked = that cell opens when you finish another stack
kabufuda-one-or-four = an empty cell takes one card, or four equal cards
kabufuda-other-three = a cell with one card takes only the other three, together
kabufuda-not-equal = a card goes only on an equal card
kabufuda-card-in-locked-cell = holds a card, but is still locked at this difficulty

kabufuda-aim = Gather the four cards of each number into a stack, ten stacks in all.
kabufuda-lesson-build = A card goes only on an equal card, and equal cards move together.
kabufuda-lesson-cell = A cell takes one card, or four equal ones. Each finished stack unlocks another cell.
kabufuda-lesson-empty-column = Anything may fill an empty column. Four equal cards alone there are finished.
