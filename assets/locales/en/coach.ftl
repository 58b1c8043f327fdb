# Hints, their reasons, and the review.

action-all-seeing-hint = All-Seeing Hint
action-what-can-i-play = What Can I Play?
action-review = Review the Game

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
why-digs-toward = digs toward the { $card }
why-column-for = keeps a column for the { $card }
why-place-for = makes a place for the { $card }
why-lets-follow = lets the { $card } follow it up
why-run = { $count } cards can go in a row, with the { $card } next
why-completes-set = completes the set
why-collects = clears four cards at once
why-clears-two = clears two cards of the pyramid
why-pairs-in-reach = takes the pair while it is in reach
why-empties-column = empties a column
why-frees-cell = frees a cell
why-fills-gap = opens a new gap
why-shortens-stock = changes which cards the stock offers
why-joins-suit = joins cards of one suit
why-goes-up = is one more card up
why-saves-draw = clears a card before the next draw
why-tidies = puts the table in better order for what comes next
why-reaches = leads to the { $card }
why-nothing-else = nothing else can be played
why-looks-first = see more of the stock before you commit a card
why-nothing-better = no move on the table would help first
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
review-mistake = A mistake
review-bad-luck = Bad luck
review-mistake-text = The fair hint, in blue, keeps the win: { $better } ({ $reason }).
review-plain-sight-text = Nothing was hidden, but the way was hard to find. The blue move keeps the win: { $better }.
review-bad-luck-text = The fair hint loses here too, so only the hidden cards could have told you. The blue move keeps the win: { $better }.
review-better-text = The blue move keeps the win: { $better }.
remark-review-later = This game can be reviewed once it is over.
give-up-text-practice = Practice takes the place of your unfinished game of { $game }, which then counts as a loss. Undo to Here would keep it.
status-review = Review of { $game }
status-practice = { $game } · practice
history-review = Review
button-review = Review
review-spoken = { $title }. { $text }
