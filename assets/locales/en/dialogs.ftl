# The dialogs.

button-cancel = Cancel
button-deal = Deal

## Before a new deal

give-up-title = Give up this game?
give-up-text = Your game of { $game } is not finished. Leaving it for another deal counts as a loss.
give-up-text-uncounted = Your game of { $game } is not finished, and its moves will be gone. It stays out of your totals, so this is no loss.
same-attempt-title = Go on from that save?
same-attempt-text = It is a save of the game that you are playing. Opening it is no loss: the clock runs on, and other moves count as undo.
button-give-up = Give Up
button-keep-playing = Keep Playing
restart-title = Start this deal over?
restart-text = The same cards are dealt again. It is no loss: the clock runs on, and the result is marked as restarted.
button-start-over = Start Over
offer-title = Start a new game now?
offer-text = Your choice applies from the next new game.
offer-text-at-stake = Your choice applies from the next new game. Giving up the present one counts as a loss.
button-deal-now = Deal Now
button-give-up-and-deal = Give Up and Deal
button-later = Later
numbered-title = Numbered deal
numbered-label = Deal number
numbered-note = From 1 to 2,147,483,647. A number always deals the same cards.
numbered-bad = That is not a whole number from 1 to 2,147,483,647.

## Before Show Me, and before quitting

show-me-title = Let Cardroom play it?
show-me-text = Unless you take Show Me’s moves back, this game counts as played and not won. It ends your streak and sets no record.
show-me-bank = The bank gets only the score that you have now.
unsaved-title = Quit without saving?
unsaved-text = Cardroom cannot save to { $path }: { $fault }.
unsaved-games = Your latest moves in { $games } would be lost.
button-quit-anyway = Quit Anyway

## The chooser

chooser-title = Choose a game
chooser-in-progress = In progress
chooser-search = Type to find a game
chooser-no-match = No game is called that.
chooser-like = Like { $game }
chooser-relatives = Relatives
chooser-own = Your own
chooser-make-own = Make a Patience…
chooser-game-in-progress = { $game }, in progress

## Files

file-open-game = Open a game
file-save-game = Save the game
file-export = Export the results
file-add-deck = Add a deck
file-cloth = Choose a picture
file-all = All files
file-path = Path of the file
file-exists = A file of this name is there already.
button-open = Open
button-save = Save
button-replace = Replace

## Decks and cloths

decks-title = Decks and cloths
decks-own-cards = { $game } has cards of its own; this choice is for the other games.
decks-four-colours = Four colours: orange diamonds and navy clubs
decks-back-and-cloth = Back and cloth
decks-own-picture = Use My Own Picture…
decks-add = Add a Deck…
decks-more = More decks
decks-more-text = The SVG decks of Aisleriot and KPatience appear here when they are installed, and so does any such sheet that you add.
decks-more-text-with-drop = The SVG decks of Aisleriot and KPatience appear here when they are installed, and so does any such sheet that you add or drop on the window.
decks-unusable = This deck cannot be used: { $fault }.
deck-traditional = Traditional
deck-russian = Russian
deck-simple = Simple
back = { $back ->
       *[crimson] Crimson
        [navy] Navy
        [emerald] Emerald
        [midnight] Midnight
    }
cloth = { $cloth ->
        [green] Green
        [blue] Blue
        [wine] Wine
        [slate] Slate
        [walnut] Walnut
       *[picture] Picture
    }

## Preferences

preferences-title = Preferences
preferences-look = Look and sound
preferences-moving = Moving cards
preferences-telling = What I am told
preferences-games = Certain games
preferences-large-print = Large print and forgiving clicks
preferences-large-print-note = Plain cards with large signs, larger menus, and clicks that may miss a little.
preferences-language = Language
preferences-system-language = System
preferences-theme = Menus
preferences-zoom = Zoom
preferences-animation = Animation
preferences-volume = Volume
preferences-card-size = Cards
card-size = { $size ->
        [small] Small
        [medium] Medium
       *[large] Large
    }
preferences-one-click = One click moves a card
preferences-one-click-note = To its best place. Shift+click selects it instead, and dragging always works.
preferences-targets = Light the places that take a card
preferences-targets-note = While you hold it or have it selected.
preferences-clock = Show the clock
preferences-clock-note = Hidden, it still runs for your statistics.
preferences-dead-ends = Tell me at a dead end
preferences-dead-ends-note = When no move leads anywhere.
preferences-introductions = Introduce games that I have not played
preferences-introductions-note = With their aim, and the offer of a guided deal.
preferences-latin = J, Q, K and A on the Russian deck
preferences-latin-note = In place of В, Д, К and Т, as in Pasyans.
preferences-pace = Computers
preferences-melds = Find my melds in Five Crowns
preferences-melds-note = Groups the hand, and says when you can go out.
preferences-penalty = Show my penalty in Five Crowns
preferences-penalty-note = What the hand would cost now.
preferences-left-handed = Left-handed layout
preferences-left-handed-note = Mirrors the stock, cells and foundations.
preferences-keys = Show each pile’s key
preferences-keys-note = In games whose piles have keys, such as FreeCell and Shenzhen.
preferences-timed = Timed scoring
preferences-timed-note = The clock counts in Klondike’s standard score, from the next game.
preferences-outlook = Always show whether I can still win
preferences-outlook-note = In the status line. Such games are marked as assisted.
theme = { $theme ->
       *[system] System
        [light] Light
        [dark] Dark
    }
speed = { $speed ->
        [none] None
        [fast] Fast
       *[normal] Normal
        [slow] Slow
    }

## Help

help-playing = Playing and keys
help-hints = Hints and reviews
help-together = Playing together
help-about = About
help-licences = Licences
help-read-licences = Read the Licences
help-icon = Cardroom’s icon
help-version = Version { $version }
help-example = Example: { $cards }
help-example-then = then

## Statistics

statistics-overview = Overview
statistics-figures = Figures
statistics-best-scores = Best scores
statistics-history = History
statistics-people = People
statistics-mistakes = Coach
mistakes-none-yet = Finish a game of patience, and its moves are graded here.
mistakes-accuracy = Recent accuracy
mistakes-graded = Games graded
mistakes-puzzles = Puzzles waiting
mistakes-solve = Solve the Puzzles
mistakes-waiting = Older games still to grade: { $count }
mistakes-count = { $count ->
        [one] once
       *[other] { $count } times
    }
mistakes-example = Example: { $game }, { $day }
plot-accuracy = Accuracy without hints, over each { $games } games
statistics-no-people = Finish a game, and each person at the table appears here by name.
statistics-people-note = From games at one screen, between machines and on the score pad. Going out is not counted on the pad.
statistics-people-races = The races in which you took part.
statistics-head-to-head = Head to head
statistics-head-to-head-note = The games that the person on the left finished ahead of the other, and behind.
figure-times-out = Times gone out
statistics-all-options = All options
statistics-all-deals = All deals
statistics-timed-or-not = Timed or not
statistics-timed = Timed
statistics-not-timed = Not timed
statistics-none = No results yet. Finish a game, and it appears here.
statistics-no-scores = None of these games was played to its end with a score.
statistics-export = Export CSV…
statistics-reset = Reset…
statistics-reset-question = Start all statistics, stars and medals afresh? A backup is kept.
statistics-reset-all = Reset All
statistics-keep = Keep Them
statistics-reset-done = The old results are kept in { $path }
statistics-reset-failed = Nothing was reset: { $fault }
plot-win-rate = Win rate (%), { $games } games at a time
plot-mean-score = Mean score, { $games } games at a time
plot-game = game { $number }
plot-dailies = ◆ Daily Deal won    ✕ Daily Deal lost
history-daily = Daily, { $day }
statistics-games-played = Games played
statistics-games-won = Games won
statistics-none-yet = Each game that you play gets a row here.
statistics-run-of-days = Days in a row
plot-too-few = The plot starts with your second result.
history-play-again = Play again
history-not-counted = not counted
label-date = Date
label-result = Result
label-place = Place
no-value = –

figure-played = Played
figure-won = Won
figure-finished = Finished
figure-win-rate = Win rate
figure-tied = Tied
figure-best-score = Best score
figure-mean-score = Mean score
figure-rating = Rating
figure-fewest-rounds = Fewest rounds
figure-mean-rounds = Mean rounds
figure-current-streak = Current streak
figure-longest-streak = Longest streak
figure-best-time = Best time
figure-mean-time = Mean time
figure-fewest-moves = Fewest moves
figure-unassisted-wins = Wins without undo or hint
figure-won-against = Won against { $level }

outcome-won = Won
outcome-shown = Shown
outcome-tied = Tied
outcome-lost = Lost
deal-choice = { $choice ->
        [any] Any
        [winnable] Winnable
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [daily] Daily
       *[numbered] Numbered
    }
mark = { $mark ->
        [undo] undo
        [hint] hint
        [shown] shown
        [restarted] restarted
        [timed] timed
        [stand-in] stand-in
        [known] known number
       *[written] written
    }
