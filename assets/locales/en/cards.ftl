# Cards, piles and moves. These are clauses, in lower case unless they are names.

# The name of this language, in this language.
language-name = English

reason = { $reason }
sentence = { $clause }.
list-comma = { $first }, { $next }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
so-many-of = { $count } of { $all }
percent = { $percent }%
decimal = { $whole }.{ $tenths }
# Stands between the thousands of a large count or score.
thousands = { $high },{ $low }

rank = { $rank ->
        [1] Ace
        [11] Jack
        [12] Queen
        [13] King
       *[other] { $rank }
    }
suit = { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
        [spades] spades
       *[stars] stars
    }
tile-suit = { $suit ->
        [characters] characters
        [bamboo] bamboo
       *[circles] circles
    }
dragon-colour = { $colour ->
        [red] red
        [green] green
       *[white] white
    }
card = { $rank } of { $suit }
card-short = { $index }{ $symbol }
rank-index = { $index }
card-joker = Joker
card-dragon = { $colour } dragon
card-flower = flower
card-number = { $number }
an-ace = an Ace
a-one = a 1

pile-column = column { $number }
pile-cell = cell { $number }
pile-foundation = foundation { $number }
pile-place = place { $number }
pile-hand = hand of { $size }
pile-stock = stock
pile-waste = waste
pile-reserve = reserve
pile-flower = flower’s place
pile-square = row { $row } place { $column }

move-draw = draw from the stock
move-redeal = turn the waste over
move-collect = collect the { $colour } dragons
move-pair = pair { $cards }
move-transfer = { $cards } from { $from } to { $to }
move-cards = { $others ->
        [0] { $card }
        [one] { $card } with the { $last }
       *[other] { $card } with the cards on it
    }
move-onto = { $cards } onto the { $parent }
move-to-empty-column = { $cards } to an empty column
move-to-cell = { $cards } to a free cell
move-to-gap = { $cards } into the gap in row { $row }
move-to-waste = { $cards } to the waste
move-to-hand = { $cards } to the { $hand }
move-discard = discard the { $card }
move-away = { $cards } off the table
move-up = { $cards } to its foundation

seat-you = You
seat-person = Player { $number }
seat-computer = { $number ->
        [1] Robin
        [2] Magpie
        [3] Heron
        [4] Owl
        [5] Wren
        [6] Raven
       *[other] Finch
    }

## Why something cannot be done

refusal-not-in-this-game = this game has no such move
refusal-no-such-pile = this game has no { $pile }
refusal-same-pile = the cards lie there already
refusal-too-few-cards = { $count ->
        [0] that pile is empty
        [one] that pile has only one card
       *[other] that pile has only { $count } cards
    }
refusal-closed = nothing moves on or off a finished stack
refusal-face-down = a face-down card cannot move
refusal-covered = that card is covered
refusal-not-a-run = cards move together only as a run: down by one, in alternating colours
refusal-not-in-suit = cards move together only as a run of one suit, down by one
refusal-onto-covered = no card goes onto a covered one; put it on the end of the column
refusal-cannot-leave = nothing comes back from { $pile }
refusal-takes-no-cards = no card can be put on the { $pile }
refusal-no-place = the { $card } has nowhere to go
refusal-empty-column = only a { $rank } fills an empty column
refusal-not-alternating = the { $card } cannot go on the { $parent }: build down by one, in alternating colours
refusal-not-next-in-suit = the { $card } cannot go on the { $parent }: build down by one, in the same suit
refusal-not-next-in-rank = the { $card } cannot go on the { $parent }: build down by one
refusal-not-descending = cards move together only as a run, down by one
refusal-one-card = only one card moves at a time
refusal-stays-empty = an empty column stays empty in this game
refusal-back-to-columns = a card comes back from a foundation only to a column
refusal-foundation-rank = in this deal each foundation starts with its suit’s { $rank }
refusal-run-too-long-for-cells = { $most ->
        [one] only one card can move, with no free cell to help
       *[other] only { $most } cards can move together, with the cells that are free
    }
refusal-foundation-start = only { $first } starts a foundation
refusal-foundation-needs = that foundation needs the { $card } next
refusal-not-neighbours = the { $card } is not one rank above or below the { $top }
refusal-only-to-waste = cards go only onto the waste
refusal-run-too-long = { $most ->
        [one] only one card can move, with no free cell or column to help
       *[other] only { $most } cards can move together, with the cells and columns that are free
    }
refusal-run-too-long-for-columns = { $most ->
        [one] only one card can move, with no empty column to help
       *[other] only { $most } cards can move together, with the columns that are empty
    }
refusal-foundation-full = that foundation is complete
refusal-one-at-a-time = cards go to a foundation one at a time
refusal-between-foundations = a card cannot move from one foundation to another
refusal-cell-holds-one = a cell holds one card
refusal-stock-empty = the stock is empty
refusal-stock-not-empty = the waste is turned over only when the stock is empty
refusal-no-pass-left = that was the last pass through the stock
refusal-whole-suits = a suit leaves by itself once it runs from King to Ace
refusal-fill-columns = fill every empty column before you deal
fault-part-of-a-suit = holds part of a suit, and only whole suits leave
label-suits-done = Suits done
move-deal = deal a card to each column
refusal-stale = the table has changed since
refusal-no-such-seat = there is no such seat at this table
refusal-not-your-turn = it is not your turn
refusal-halted = the game is not being played just now
refusal-game-over = the game is over
refusal-too-many-moves = this game has reached the limit of 100,000 moves
refusal-nothing-to-undo = there is nothing to undo
refusal-nothing-to-redo = there is nothing to redo
refusal-no-safe-card = no card can safely go up

passes-unlimited = Unlimited passes
passes-1 = One pass
passes-3 = Three passes
caption-cards = { $count ->
        [0] Empty
        [one] 1 card
       *[other] { $count } cards
    }
caption-reserve = Reserve: { $count }
