frustration = Frustration
frustration-blurb = Slide cards into four gaps to sort the suits in few rounds.
frustration-victory = All sorted!
frustration-perfect-deals = Deals where 480 is possible
frustration-next-round = Next Round
frustration-start-round = start the next round
frustration-round = Round
frustration-worth = A card is worth
frustration-excellent = excellent
frustration-very-good = very good
frustration-fair = fair
frustration-poor = poor

frustration-to-win = to place all 48:
frustration-second-best = to place as many as you can:
frustration-winnable = All 48 cards can still be placed this round.
frustration-lost = Not all 48 cards can be placed this round.
frustration-briefly-winnable = all this round
frustration-briefly-lost = another round

frustration-no-gap = a card can only move into a gap
frustration-needs-two = only a 2 starts a row
frustration-dead-gap = nothing can follow a King or a gap
frustration-wrong-card = a gap takes the next card of the suit on its left
frustration-still-moves = the next round starts only when no card can move
frustration-worth-count = r{ $row } has { $placed ->
        [one] 1 placed card
       *[other] { $placed } placed cards
    }, not { $found }

frustration-aim = Sort each row into one suit, from 2 to King, by moving cards into the gaps in as few rounds as you can.
frustration-lesson-build = A gap takes the next higher card of the suit on its left, and a gap that starts a row takes any 2.
frustration-lesson-stock = When nothing can move, Next Round shuffles the cards that are not yet in place.
