# What can be wrong with a file or an argument. Cards, piles and keys appear here as files write them.

fault-in-file = { $path }: { $fault }
fault-in-line = line { $line }: { $cause }
fault-too-large = the file is larger than the limit of 16 MiB
fault-no-game = there is no game here: a game starts with a line such as “game: klondike”
fault-not-text = line { $line } is neither UTF-8 nor UTF-16 with a byte order mark; save the file as UTF-8 text
fault-too-many-lines = the game has more than 150,000 lines, and the limit is 100,000 moves
fault-line-too-long = { $key } is longer than the limit of 64 KiB
remark-cut-short = this save lacks its last line, so it may have been cut short
remark-passed-over = passed over line { $line }, “{ $text }”{ $others ->
        [0] {""}
        [one] , and 1 other line
       *[other] , and { $others } other lines
    }
fault-cut-short = it was cut short
fault-other-game = it holds a game of { $game }
fault-not-a-move = line { $line }, move { $number }: “{ $word }” is not a move
fault-illegal-move = line { $line }, move { $number }: { $word } is not legal here: { $reason }
fault-job-died = something went wrong inside Cardroom

fault-not-a-field = expected “name: value”, such as “game: klondike”, not “{ $word }”
fault-repeated = { $key } is already given on line { $first }
fault-second-game = game is already given on line { $first }; put --- between games
fault-newer-format = format { $found } is from a newer Cardroom; this one reads up to format { $known }
fault-unnamed-game = the game is not named: add a line such as “game: klondike”
fault-unknown-game = “{ $word }” is not a game; the games are { $games }
fault-no-start = the game has no start: add a line such as “deal: 1”, or write out its piles
fault-too-many-moves = the game is longer than the limit of 100,000 moves
fault-steps = the steps do not match the moves
fault-deal-number = a deal number is a whole number from 1 to 2147483647, not “{ $word }”
fault-attempt-id = an attempt id is 16 hexadecimal digits
fault-unknown-key = “{ $key }” is not a pile or a setting of this game
fault-out-of-range = { $key } takes a number from { $least } to { $most }, not “{ $word }”
fault-bad-value = { $key } takes { $expected }, not “{ $word }”
expected-chosen = any, winnable, easy, medium, hard, daily or numbered
expected-boolean = true or false
expected-names = a JSON list of strings
expected-score = a whole number
expected-day = a date such as 2026-12-31
expected-hand-orders = a list of hand orders, as Cardroom writes it
expected-seconds = seconds
expected-marks = undo, hint, shown, restarted, timed, written, stand-in and known

fault-not-a-setting = an option is written key=value, not “{ $word }”
fault-unknown-option = “{ $key }” is not an option of this game, which has { $count ->
        [0] none
       *[other] { $known }
    }
fault-option-value = { $key } is { $known }, not “{ $word }”
fault-option-twice = { $key } is given two different values
fault-option-range = { $key } is a number from { $least } to { $most }, not “{ $word }”

fault-not-a-card = “{ $word }” is not a card
fault-foreign-card = { $card } is not a card of this game
fault-surplus = { $card } appears { $times ->
        [2] twice
       *[other] { $times } times
    }
fault-missing = { $cards } { $count ->
        [one] is
       *[other] are
    } missing
fault-many-missing = { $count } cards are missing, among them { $cards }
fault-several = { $causes }
fault-face-down-in = { $card } is face down, which it cannot be in { $pile }
fault-face-down-on-face-up = { $card } is face down on a face-up card
fault-row-length = { $row } has { $found ->
        [one] 1 place
       *[other] { $found } places
    }, not { $expected } (write -- for a gap)
fault-in-pile = { $pile } { $fault }
fault-foundation-start = is out of order: a foundation cannot start with { $card }
fault-out-of-order = is out of order: { $card } cannot follow { $below }
fault-face-down = has a face-down card, and this game has none
fault-crowded-cell = holds { $count } cards, and a cell holds one
fault-crowded-place = holds { $count } cards, and a place holds one

fault-settings-damaged = it is damaged
fault-settings-newer = it is from a newer Cardroom
fault-settings-values = the value of { $keys } cannot be used

## The command line

cli-cannot-write = cannot write the output: { $fault }
cli-json-alone = --json goes with a command; see “cardroom --help”
cli-window-flags = --game, --deal, --open and a leading -o open the window, and go with no command
cli-no-home = there is no home directory; set CARDROOM_HOME to a folder
cli-bad-seconds = a time is a number of seconds above 0 and up to 1000000
cli-backward-range = the range runs backwards, from { $first } to { $last }
cli-no-such-round = no round deals { $count ->
        [one] 1 card
       *[other] { $count } cards
    }; name the round with --hand-size
cli-no-such-seat = there is no seat { $seat }: this game has { $seats ->
        [one] only seat 1
       *[other] seats 1 to { $seats }
    }
cli-no-solver = only the patiences can be solved, and this file has a game of { $game }
cli-no-display = there is no display to open a window on; “cardroom --help” lists the commands that need none
cli-display-unreachable = the display cannot be reached, so there is no window
cli-no-judge = the hint of { $game } has no judge to train
cli-no-daily-list = { $game } has no list of Daily Deals with these options
