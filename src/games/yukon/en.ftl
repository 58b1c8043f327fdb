yukon = Yukon
yukon-blurb = No stock. Any face-up card moves, with all that lies on it.

yukon-aim = Move all 52 cards to the foundations, from Ace to King. There is no stock, and any face-up card can move.
yukon-lesson-build = A card goes on the next higher one of the other colour, and takes along all that lies on it, in order or not.
