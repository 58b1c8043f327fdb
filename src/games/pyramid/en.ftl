pyramid = Pyramid
pyramid-blurb = Take away pairs that total 13, until the pyramid is gone.
pyramid-goal-pyramid = Clear the pyramid
pyramid-goal-all = Clear every card
pyramid-needs-13 = two cards leave together only when they total 13
pyramid-only-king = only a King leaves alone
pyramid-is-a-pair = a pair is written with a plus sign, such as p22+p23

pyramid-aim = Take the pyramid apart by pairing uncovered cards that add up to 13. A Jack is 11, a Queen 12, and a King needs no partner.
pyramid-lesson-build = Pair two uncovered cards that make 13. An Ace is 1, a Jack 11 and a Queen 12.
pyramid-lesson-up = A King is 13 by itself, and leaves alone.
pyramid-lesson-stock = The top cards of the stock and the waste can be paired too. Click the stock for its next card.
