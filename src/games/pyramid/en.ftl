pyramid = Pyramid
pyramid-blurb = Take away pairs that total 13, until the pyramid is gone.
pyramid-goal-pyramid = Clear the pyramid
pyramid-goal-all = Clear every card
pyramid-needs-13 = two cards leave together only when they total 13
pyramid-only-king = only a King leaves alone
pyramid-is-a-pair = a pair is written with a plus sign, such as p22+p23
