# Hints, their reasons, and the review.

action-all-seeing-hint = All-Seeing Hint
action-what-can-i-play = What Can I Play?
action-review = Review the Game
action-mistakes = Learn From Your Mistakes…

## A hint

hint-move = { $what }: { $reason }.
hint-brief = { $reason }.
hint-with-chance = { $hint } { $chance }
hint-chance = About { $percent }% to win.
hint-hardly = Under 1% to win.
hint-wins = It leads to a win.
hint-lost = The game cannot be won.
hint-all-seeing = Seeing the hidden cards, { $lead } { $what }.
hint-solver = Searching deeply, { $lead } { $what }.
remark-lit = { $count ->
        [0] No card can move.
        [one] The one card that can move is lit.
       *[other] The { $count } cards that can move are lit.
    }
remark-lit-stock = Only the stock can be played.

## Why. Each follows the name of a move and a colon.

why-wins = wins the game
why-already-won = the game is won
why-no-way-on = no move leads anywhere
why-nothing-found = no useful move was found
why-safe = nothing can still need it
why-turns-up-in-column = { $rest ->
        [0] turns up the last hidden card of its column
        [one] turns up a card, with 1 more under it
       *[other] turns up a card, with { $rest } more under it
    }
why-turns-up = { $count ->
        [one] turns up a card
       *[other] turns up { $count } cards
    }
why-frees = frees the { $card }
why-frees-to-go-up = frees the { $card } to go up
why-column-for = empties a column for the { $card }
why-round-spent = the moves that are left were not found to gain anything this round
why-off-the-waste = takes a card off the waste before the next one covers it
why-fills-for-deal = fills an empty column, as the deal requires
why-to-complete = the first of { $count } moves that complete a set
why-to-turn-up = the first of { $count } moves that turn up a card
why-to-empty = the first of { $count } moves that empty a column
why-to-send-up = the first of { $count } moves that send the { $card } up
why-to-join = the first of { $count } moves that put the { $card } on its own suit
why-others-only-shift = the moves on the table only shift cards to and fro
why-holds-down = the { $card } could go up, but may be of more use where it is
why-holds-for-twin = the { $card } could go up, but its twin may need that place more
why-keeps-open = moving the { $card } would use up the place on the { $parent }
why-keeps-column = moving the { $card } would use up an empty column
why-saves-card = the { $card } could go now, but may be of more use later
why-saves-pair = the { $card } and the { $other } could go now, but may be needed for other pairs
why-no-other = no other good move was found
hint-second = Next best, { $what }: { $reason }.
why-place-for = makes a place for the { $card }
why-lets-follow = lets the { $card } follow it up
why-run = { $count } cards can go in a row
why-completes-set = completes the set
why-collects = clears four cards at once
why-clears-two = clears two cards of the pyramid
why-pairs-in-reach = takes the pair while it is in reach
why-empties-column = empties a column
why-frees-cell = frees a cell
why-fills-gap = opens a new gap
why-joins-suit = joins cards of one suit
why-goes-up = is one more card up
why-saves-draw = clears a card before the next draw
why-tidies = puts the table in better order for what comes next
why-reaches = leads to the { $card }
why-nothing-else = nothing else can be played
why-looks-first = see more of the stock before you commit a card
why-round-over = no card can move in this round

## The review

review-round = Round { $round }
review-timeline = Timeline
review-first = To the start
review-back = One move back
review-forward = One move on
review-last = To the end
review-play = Replay
review-stop = Stop the replay
review-play-on = Play On From Here
review-play-on-tip = As practice, which stays out of your totals
review-go-back = Undo to Here
review-go-back-tip = Takes back the later moves of the game in hand
review-find-loss = Where It Was Lost
review-watch-win = Watch the Win
review-own-game = Back to My Game
review-move = Move { $number } of { $count }: { $what }
review-move-by = { $name }: { $what }
review-automatic = Before your first move: { $what }
review-end = { $count ->
        [0] No move has been made
        [one] After 1 move
       *[other] After { $count } moves
    }
review-over = The end of the game
review-own-moves = your moves
review-the-win = the win
review-hands-open = Every hand is open, so you can see what each player held.
review-counts = Moves: you { $own } · solver { $solvers }
review-chance-label = Your chance, from the cards you could see
review-hindsight-label = Whether it could still be won, with every card known
review-thinking = The solver is looking at this position…
review-chance = From what you could see, the chance was about { $percent }%.
review-winnable = The game could still be won.
review-won = The game is won.
review-lost = The game could no longer be won.
review-never-winnable = You did not lose it: this deal could not be won.
review-not-known = The solver found neither a win nor proof of a loss here.
review-watching = This is one way to win from move { $number }. The solver found it with the hidden cards in sight.
review-watching-open = This is one way to win from move { $number }.
review-lost-at = Lost at move { $number }
review-lost-title = { $verdict }. { $lost }: { $what }
review-lost-within = Lost between moves { $first } and { $last }
review-bad-luck = Bad luck
review-bad-luck-text = On what you could see, this move was no mistake. With the hidden cards known, the blue move keeps the win: { $better }.
review-by-hindsight = With the hidden cards known, the blue move keeps the win: { $better }. You may have had no way to tell.
review-lost-somewhere = The game could still be won here. The solver could not tell which of these moves lost it.
review-at = Move { $number }
review-grading = Grading the moves…
review-accuracy = Accuracy { $accuracy }
review-luck-good = the cards were kind
review-luck-bad = the cards were against you
review-luck-even = luck played little part
review-cost = It gave away about { $points } points of your chance.
review-cost-win = It gave away the win.
review-winning-moves = { $won } of { $all } moves could still win.
review-winning-moves-at-least = At least { $won } of { $all } moves could still win.
review-all-moves-win = Every move could still win.
review-share-label = The share of moves that kept the win
review-next-error = Next Error
grade-good = A good move
grade-inaccuracy = An inaccuracy
grade-mistake = A mistake
grade-blunder = A blunder
quiz-try = Find the Better Move
quiz-show = Show the Answer
quiz-next = Next Puzzle ({ $count } left)
quiz-last = That was the last puzzle.
quiz-offer = Can you find a better one?
quiz-play = Play a better move on the table.
quiz-worse = That move gives away about { $points } points. Try another.
quiz-loses-too = That move loses the game. Try another.
quiz-idle = That move only puts off the choice. Try another.
quiz-not-known = That move could not be judged. Try another.
quiz-found = Well found: { $best } ({ $reason }).
quiz-as-good = Well found. It is about as good as the coach’s choice: { $best } ({ $reason }).
quiz-answer = Better, in blue: { $best } ({ $reason }).
habit-drew = Turning the stock too soon
habit-drew-lesson = A card from the stock can cover what was there, and cannot be put back. Before you draw or deal, look along every pile for a card to turn up, a run to make or a column to empty.
habit-sent-up = Sending cards up too soon
habit-sent-up-lesson = A card that has gone up no longer holds another. Send it up when nothing that could lie on it is still in play, or when that gains you something at once.
habit-space = Spending free space
habit-space-lesson = An empty column or cell is what lets you rearrange all the rest. Tidy up while you have it, and before you fill it, know how you will get it back.
habit-played = Playing a card because it can go
habit-played-lesson = Each card that you place takes a place that another may need. If a move frees nothing and starts nothing, it can often wait until you have seen more of the stock.
habit-hidden = Leaving cards face down
habit-hidden-lesson = Every card that you turn up gives you more to choose from. Of two moves that compete for one place, prefer the one that turns up a card.
habit-choice = Taking the first move that you see
habit-choice-lesson = When two cards fit, or one fits in two places, follow each a few moves on. Choose the way that leaves you the most moves afterwards.
crowns-missed-take = A missed chance: with the { $card } from the discard pile, this hand could have gone out.
crowns-missed-out = A missed chance: this hand could have gone out, discarding the { $card }.
crowns-costly-discard = { $points ->
        [one] This discard cost 1 point. The { $card } was the one to throw.
       *[other] This discard cost { $points } points. The { $card } was the one to throw.
    }
remark-review-later = This game can be reviewed once it is over.
give-up-text-practice = Practice takes the place of your unfinished game of { $game }, which then counts as a loss. Undo to Here would keep it.
status-review = Review of { $game }
status-practice = { $game } · practice
history-review = Review
button-review = Review
review-spoken = { $title }. { $text }
