# The menus, the status line, and the panels over the table.

window-title = { $game } – Cardroom

menu-game = Game
menu-move = Move
menu-difficulty = Difficulty
menu-deck = Deck
menu-view = View
menu-help = Help
menu-files = Files and Sharing
menu-more-help = More Help

action-new-game = New Game
action-repeat-game = Repeat Game
action-numbered-deal = Numbered Deal…
action-daily-deal = Today’s Daily Deal
action-calendar = Calendar…
action-next-daily = Next Daily
action-read-pile = Read the Pile
action-read-ends = Read the End Cards
action-copy-result = Copy Result
action-guided-deal = Guided Deal
action-choose-game = Choose a Game…
action-open = Open…
action-save-as = Save As…
action-copy-game = Copy Game
action-paste-game = Paste Game
action-statistics = Statistics
action-quit = Quit
action-undo = Undo
action-redo = Redo
action-hint = Hint
action-show-me = Show Me
action-can-i-win = Can I Still Win?
action-where-lost = Where Did I Lose It?
action-draw = Draw
action-send-up = Send Up Safe Cards
action-automatic-moves = Automatic Moves
action-pause = Pause
action-set-up-table = Ways to Play…
action-change-rules = Change the Rules…
action-score-sheet = Score Sheet
action-score-pad = Score Pad…
action-score-hand = Score a Hand…
action-decks = Decks and Cloths…
action-show-pile-keys = Show Pile Keys
action-sound = Sound
action-full-screen = Full Screen
action-zoom-in = Zoom In
action-zoom-out = Zoom Out
action-actual-size = Actual Size
action-preferences = Preferences…
action-rules = Rules
action-keys = Playing and Keys
action-help-on-hints = Hints and Reviews
action-help-on-together = Playing Together
action-about = About Cardroom

key-ctrl = Ctrl
key-shift = Shift
key-plus = Plus
key-minus = Minus
key-comma = Comma

tool-games = Games
tool-new = New
tool-repeat = Repeat
tool-tip = { $name } ({ $keys })

heading-draw = Cards drawn
heading-passes = Passes through the stock
heading-scoring = Scoring
heading-kings = Kings
heading-suits = Suits
heading-cells = Free cells
heading-goal = To win
heading-opponents = Opponents
heading-deals = Deals

deals-any = Any deal
deals-winnable = Winnable deals
deals-easy = Easy deals
deals-medium = Medium deals
deals-hard = Hard deals

## The status line

status-title = { $game } · { $options }
status-written-out = written out
status-secret = secret
remark-game-is-secret = That would show everyone’s cards, so it waits until the game is over.
label-outlook = Outlook
label-deal = Deal
label-pass = Pass
label-daily-deal = Daily deal
label-score = Score
label-moves = Moves
label-par = Par
label-bank = Bank
label-time = Time
# The clock of a player who has been idle for a while.
clock-minutes = { $minutes } min
outlook-winnable = winnable
outlook-lost = lost
outlook-not-known = not known
outlook-pending = …
remark-copied = The game is on the clipboard.
remark-clipboard-empty = The clipboard holds no text to paste.
remark-saved-as = Saved as { $path }
remark-automatic-on = Automatic moves are on.
remark-automatic-off = Automatic moves are off.
remark-next-game = Next game: { $options }. Press N to deal it.

## Advice

advice-thinking = Thinking…
advice-to-win = to win:
advice-second-best = the best move found:
advice-lost-but = this game cannot be won, but you could try:
advice-most-useful = no winning line is known; the most useful move:
advice-winnable = Yes: this game can still be won.
advice-lost = No: this game can no longer be won.
advice-not-known = Not known: the solver found neither a win nor proof of a loss.
advice-no-way-on = There is no way on from here.
advice-failed = The solver failed on this position. Your game is not affected.
dead-end-title = No useful moves are left
dead-end-text = Nothing that you can still play leads anywhere.
dead-end-stuck = No card can move.
dead-end-score = { $reason } Your score is { $score }.
lost-title = This game can no longer be won
lost-text = The solver has tried every sequence of moves from here.


## Panels

shuffling = Shuffling…
paused = Paused
button-resume = Resume
button-close = Close
elsewhere-title = Open in another window
elsewhere-text = { $game } is being played in another Cardroom window. So that no move is lost, only one window at a time can play it.
button-another-game = Play Another Game
button-try-again = Try Again
result-won = You won!
result-crown = A crown
result-grade = { $score } points, which is { $grade }
result-of = { $game }, { $manner }
result-of-daily = Daily { $game }, { $date }, { $manner }
manner-written = from a given position
result-shown = Show Me finished it
result-shown-text = This game counts as played and not won, and sets no record.
result-shown-bank = This game counts as played and not won. The bank gets your own score of { $score }.
manner-hint = with hints
manner-undo = with undo
manner-restarted = after starting over
manner-again = on a later attempt
manner-stand-in = with a computer standing in
manner-known = on a deal known by its number
result-won-earlier = You had won this game already, and that result stands.
result-shown-uncounted = This game stays out of your totals.
manner-unassisted = without undo or hint
button-statistics = See Statistics

## Notices

notice-icon = Warning
button-dismiss = Dismiss
notice-cannot-save = Cardroom cannot save to { $path }: { $fault }. Play on; it will save as soon as it can.
notice-cannot-log = Cardroom cannot add to { $path }: { $fault }. Your results wait in the saved games until it can.
notice-of-reading = On reading the game: { $remark }.
notice-settings-damaged = The settings could not be read in full ({ $fault }). All that could be read is in use. The file is kept as { $copy }.
notice-save-salvaged = The saved game of { $game } could not be read in full ({ $fault }). The game goes on from the last move that could be read. The file is kept as { $copy }.
notice-save-lost = The saved game of { $game } could not be read ({ $fault }). A new game has been dealt. The file is kept as { $copy }.
notice-archive-salvaged = { $path } could not be read in full ({ $fault }). The review ends at the last move that could be read.
notice-numbered-contest = This deal has a number, so anyone could look up its cards or solve it. No win on it counts as one “without undo or hint”.
notice-results-unreadable = The results in { $path } cannot be read: { $fault }
notice-unread-results = { $count ->
        [one] 1 line
       *[other] { $count } lines
    } of results.jsonl could not be read (damaged, or from a newer Cardroom). All other results are counted.
notice-bad-paste = The clipboard holds no usable game: { $fault }
notice-several-games = The file holds { $count } games; this is the first.
notice-cannot-use = { $path } cannot be used: { $fault }
notice-cannot-write = { $path } cannot be written: { $fault }
notice-file-job-died = Something went wrong inside Cardroom, and the file was neither read nor written.
notice-bad-cloth = The picture { $path } cannot be used as the cloth: { $fault }. It stays chosen, and green stands in for now.
notice-bad-deck = The deck { $deck } ({ $path }) cannot be used: { $fault }. It stays chosen, and Traditional stands in for now.
art-too-slow = it takes too long to draw
art-not-a-picture = it is not a readable PNG or JPEG picture
art-picture-too-large = it is larger than the limit of 12,000 pixels a side
art-not-svg = it is not a readable SVG file ({ $detail })
art-sheet-too-large = it is larger than the limit of 48 MiB
art-bitmap-too-large = it holds a picture of more than 40 million pixels
art-no-cards = it has no cards with ids such as club_king or king_club
art-cannot-be-drawn = it cannot be drawn, or needs too much memory

## For a screen reader

speech-deal = { $game }, deal { $number }
speech-undone = Undone, now at move { $moves }
speech-redone = Redone, now at move { $moves }
speech-automatic = then { $count ->
        [one] 1 automatic move
       *[other] { $count } automatic moves
    }
speech-turned-up = turned up { $cards }
speech-shown = Show Me has finished the game
speech-won = you won
speech-suit-done = a whole suit of { $suits } leaves the table
speech-now-in = { $card }{ $others ->
        [0] {""}
       *[other] {" "}with { $others } more
    } to { $pile }
speech-now-in-unseen = { $count ->
        [one] 1 card
       *[other] { $count } cards
    } to { $pile }
speech-lit = These can move: { $cards }
speech-card = { $card }, { $pile }
speech-card-selected = { $card }, { $pile }, selected
speech-card-movable = { $card }, { $pile }, movable
speech-card-placed = { $card }, { $pile }, placed
speech-card-covered = { $card }, { $pile }, covered by { $by }
speech-card-lit = { $card }, { $pile }, lit
notice-none-winnable = With these options the solver found no deal that it could win, so this one is any deal.
speech-pile = { $pile }, { $state }
speech-face-down = { $count ->
        [one] 1 face-down card
       *[other] { $count } face-down cards
    }
speech-closed = finished stack
speech-locked = locked
speech-empty = empty
speech-redeal = empty, turn the waste over
speech-dead-gap = dead gap
speech-takes-any = empty, takes any { $rank }
speech-takes = empty, takes the { $card }
