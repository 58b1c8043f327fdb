spider = Spider
spider-blurb = Two decks in ten columns. Build each suit from King to Ace.
spider-1 = One suit
spider-2 = Two suits
spider-4 = Four suits
spider-daily-2 = Spider, two suits
spider-daily-4 = Spider, four suits
spider-deals-left = { $count ->
        [0] No deals left
        [one] 1 deal left
       *[other] { $count } deals left
    }
spider-next-higher = a card goes only on the next higher rank

spider-aim = Build eight runs from King down to Ace in one suit; each leaves the table when it is whole.
spider-lesson-build = A card goes on the next higher rank of any suit, but only a run of one suit moves together.
spider-lesson-stock = The stock deals a card onto every column. No column may be empty then.
