custom = Your Own Patience
custom-blurb = Choose the rules yourself. The solver, hints and review follow.
bakers-game = Baker’s Game
bakers-game-blurb = FreeCell’s forebear, built in suit.
eight-off = Eight Off
eight-off-blurb = Eight cells, built in suit. Nearly every deal can be won.
seahaven = Seahaven Towers
seahaven-blurb = Ten short columns, built in suit, and only Kings for the spaces.
beleaguered-castle = Beleaguered Castle
beleaguered-castle-blurb = Every card is open, and there is no cell to help.
simple-simon = Simple Simon
simple-simon-blurb = Spider with one deck, every card open, and no stock.
spiderette = Spiderette
spiderette-blurb = Four-suit Spider with one deck, on Klondike’s table.
scorpion = Scorpion
scorpion-blurb = Any card moves with all that lies on it, to build whole suits.
russian = Russian Solitaire
russian-blurb = Yukon built in suit. Few deals can be won.
gypsy = Gypsy
gypsy-blurb = Two decks in alternating colours, with a stock that deals to every column.
canfield = Canfield
canfield-blurb = Four columns, a reserve of thirteen, and foundations that start at any rank.
custom-columns = { $count } columns
custom-cells = { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
part-decks = Decks
part-columns = Columns
part-stairs = Staircase
part-rows = Whole rows
part-hidden = Rows face down
part-hidden-in = In columns up to
part-cells = Free cells
part-reserve = Reserve
part-build = Build down
part-lift = Move
part-spaces = Empty columns
part-stock = Stock
part-passes = Passes
part-foundations = Foundations
part-take-back = Cards that are up
value-stairs = { $value ->
        [rising] rising
        [falling] falling
       *[none] none
    }
value-build = { $value ->
        [in-suit] in suit
        [any-suit] in any suit
       *[alternating] in alternating colours
    }
value-lift = { $value ->
        [one-card] one card at a time
        [by-single-moves] a run, if there is room
        [suit-run] a run of one suit
        [anything] any card, with its load
       *[run] any run
    }
value-spaces = { $value ->
        [kings] take only Kings
        [none] stay empty
       *[any] take any card
    }
value-stock = { $value ->
        [draw-one] draw one
        [draw-three] draw three
        [columns] deals to the columns
        [filled-columns] deals, if no column is empty
       *[none] none
    }
value-passes = { $value ->
        [unlimited] no limit
       *[other] { $value }
    }
value-foundations = { $value ->
        [aces-dealt] Aces dealt to them
        [first-card] from the first card dealt
        [whole-suits] only whole suits
       *[aces] from the Ace
    }
value-take-back = { $value ->
        [yes] may come back
       *[no] stay there
    }
fault-rules-too-few-cards = there are too few cards for { $rows } whole rows; the most is { $most }
fault-rules-left-over = the deal leaves cards over ({ $count }); add a stock, more rows, or a cell for each
fault-rules-empty-stock = the deal leaves no card for the stock; deal fewer rows, or do without a stock
fault-rules-no-suit-runs = no run of one suit can be built in alternating colours
fault-rules-stock-blocked = a column that stays empty would block the stock for good
fault-rules-take-back = cards can come back only from foundations that start with Aces
fault-line-absent = it holds no rules
fault-line-cut = the line is cut short, and lacks “{ $key }”
notice-bad-patience = That patience cannot be played: { $fault }.
own-start = Start from
own-changed = Changed rules
own-name = Name
own-name-hint = to keep it among your games
own-play-heading = The play
own-picture = A deal by these rules
own-measuring = Finding out how often it can be won…
own-share = About { $percent }% of deals can be won
own-share-between = About { $least } to { $most }% of deals can be won
own-counts = Seeing every card, the solver won { $won } of { $count } deals and proved { $lost } lost. Undecided: { $undecided }.
own-play = Play
own-keep = Keep
own-replace = Replace the Kept One
own-copy = Copy as a Line
own-copied = Copied, for a friend to paste
own-remove = Remove from My Games
own-last-played = As last played
rules-of-own = These are the rules that you have chosen; Game › Change the Rules changes them. Give a patience a name to keep it among your games. Copy as a Line gives a line for a friend, who pastes it into Cardroom. One game of your own is under way at a time.
rules-aim-up = Move all { $count } cards to the foundations.
rules-aim-suits = Build { $count } runs from King down to Ace, each in one suit.
rules-deal = The deal
rules-decks = { $count ->
        [one] It is played with one deck.
       *[other] It is played with { $count } decks.
    }
rules-even-columns = Each of the { $columns } columns starts with { $count ->
        [one] one card.
       *[other] { $count } cards.
    }
rules-uneven-columns = The { $columns } columns start with { $least } to { $most } cards.
rules-hidden = { $count ->
        [0] All of these lie face up.
        [one] One card lies face down, and turns up when it is uncovered.
       *[other] Of all these, { $count } lie face down, and each turns up when it is uncovered.
    }
rules-reserve = The reserve holds { $count }, and its top card can be played.
rules-first-card = One card starts on a foundation.
rules-aces-dealt = The Aces are not among them.
rules-rest-in-cells = { $count ->
        [one] The last card starts in a cell.
       *[other] The last { $count } start in cells.
    }
rules-rest-in-stock = { $count ->
        [one] The last card is the stock.
       *[other] The other { $count } are the stock.
    }
rules-building = Building
rules-build = { $value ->
        [in-suit] In the columns, a card goes on the next higher card of its own suit.
        [any-suit] In the columns, a card goes on the next higher rank, whatever its suit.
       *[alternating] In the columns, a red card goes on the next higher black one, and a black on a red.
    }
rules-build-round = The ranks go round, so a King goes on an Ace.
rules-spaces = { $value ->
        [kings] Only a King may start an empty column.
        [none] No card may be moved to an empty column.
       *[any] Any card may start an empty column.
    }
rules-spaces-after-reserve = The reserve fills an empty column at once. Once it is spent, this holds: { $then }
rules-moving = What moves
rules-lift = { $value ->
        [one-card] Only the last card of a column moves.
        [by-single-moves] A run that is built in order moves together, if there is room to shift it card by card.
        [suit-run] A run moves together only if it is all of one suit.
        [anything] Any face-up card moves, and takes along all that lies on it, in order or not.
       *[run] A run that is built in order moves together, and so does any end of one.
    }
rules-room-both = Count the empty cells, add one, and double that for each empty column but the one that you move to.
rules-room-cells = That is one card more than there are empty cells.
rules-room-columns = That is one card, doubled for each empty column but the one that you move to.
rules-foundations = The foundations
rules-up = { $value ->
        [aces-dealt] The Aces start on the foundations, and each goes up in its suit to the King.
        [first-card] The first card dealt starts a foundation, and its rank starts the others. Each goes up in its suit, with the Ace after the King.
        [whole-suits] No single card goes up. A suit leaves by itself once it runs from King to Ace at the end of a column.
       *[aces] Each foundation starts with an Ace and goes up in its suit to the King.
    }
rules-takes-back = A foundation’s top card may come back to a column.
rules-stays-up = A card that has gone up stays there.
rules-cells = The cells
rules-cells-hold = { $count ->
        [one] The cell parks any one card until you have a place for it.
       *[other] Each of the { $count } cells parks any one card until you have a place for it.
    }
rules-stock = The stock
rules-draw = A click on the stock turns { $count ->
        [one] one card
       *[other] { $count } cards
    } onto the waste, whose top card can be played.
rules-passes = { $count ->
        [0] Once the stock is empty, the waste can be turned over, as often as you like.
        [one] There is only one pass through the stock.
       *[other] Once the stock is empty, the waste can be turned over, for { $count } passes in all.
    }
rules-deal-row = A click on the stock deals a card onto each column, from the left, while its cards last.
rules-deal-filled = Fill every empty column first, unless too few cards are left for that.
rules-deal-any-time = You may deal at any time.
