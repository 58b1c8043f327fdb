# The home, the calendar, introductions, and the news at the end of a game.

lesson-alternating = Build down in alternating colours: a red card goes on the next higher black one, and a black on a red.
lesson-foundations = Each foundation starts with an Ace and goes up in its suit to the King.
lesson-kings-only = Only a King, with whatever lies on it, may fill an empty column.
lesson-any-card = Any card or run may fill an empty column, so an empty one is worth keeping.
lesson-one-pass = When nothing fits, turn a card from the stock. There is only one pass.

## A newcomer

guide-new-to = New to { $game }?
guide-got-it = Got It
guide-step = Move { $step } of { $steps }
guide-stop = Stop the Guide
guide-play-on = Play On
guide-done = That is the idea
guide-done-text = H gives a hint at any time, and F1 the full rules. This deal is practice, and stays out of your totals.
guide-one-more = One more thing. { $lesson }

## Show Me

showing-title = Show Me is playing
showing-text = Any key or click stops it.
showing-stop = Stop

## The status line

status-winnable = Winnable deal
status-graded = { $grade }, winnable deal
status-perfect-possible = Perfect score possible
status-day-won = Day won

## The home and the calendar

home-today = Today’s deals · { $date }
home-daily-spoken = Daily { $game }, { $state }
daily-new = not played
daily-begun = in progress
daily-stuck = dead end
daily-lost = lost
daily-won = won
home-continue = Continue
home-table-waits = Your seat is kept for you
home-host = Host a table, near or far
home-join = Paste an invitation
home-puzzles = { $count ->
        [one] 1 puzzle is waiting
       *[other] { $count } puzzles are waiting
    }
home-puzzles-detail = From your own games
home-coach = Learn from your mistakes
home-choose-set = Choose Dailies
calendar-set = Your dailies
calendar-set-done = Done
calendar-others = The others
home-standing = { $won } won of { $played }{ $streak ->
        [0] {""}
        [one] {""}
       *[other] {" "}· streak { $streak }
    }
button-calendar = Calendar
calendar-title = Daily Deals
calendar-earlier = The month before
calendar-later = The month after
calendar-month = { $month } { $year }
calendar-all-games = All games
calendar-run = { $count ->
        [0] Win one to start a run of days
        [one] 1 day in a row
       *[other] { $count } days in a row
    }
calendar-day = { $date }: won { $games }; { $stars }
calendar-day-lost = { $date }: played, and not won
daily-par = par { $par }
star-won = Won
star-clean = Without undo or hint
star-par = Within { $par } moves
star-earned = Star earned
star-missed = Star not earned
medal-bronze = bronze
medal-silver = silver
medal-gold = gold
medal-stars = { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }
medal-earned = { $stars } stars: { $medal }
medal-next = { $standing } · { $more } more for { $medal }
calendar-copy = Copy
calendar-continue = Continue
calendar-open = Open
date = { $day } { $month } { $year }
# In tables. The day has two digits, and the month is a number.
date-in-digits = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
date-and-time = { $date } { $time }
month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
weekday = { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
daily-moves = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
daily-score = score { $score }
daily-result-line = Cardroom daily { $game }, { $date }: won { $manner } ({ $figures }).{ $run ->
        [0] {""}
        [one] {""}
       *[other] {" "}{ $run } days in a row.
    }
remark-result-copied = Your result is on the clipboard. It gives nothing away.

## News at the end of a game

result-rounds = { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
news-won-before = You had won this deal before, so it stays out of your totals.
news-played-before = You had played this deal before, so it sets no record.
news-first-win = Your first win at { $game }!
news-milestone = Your { $count }th win at { $game }!
news-streak = { $count } wins in a row.
news-longest-streak = { $count } wins in a row, your longest streak.
news-best-score = Your best score; it was { $before }.
news-best-time = Your best time, by { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }.
news-fewest-moves = Your fewest moves; the record was { $before }.
news-bank = { $change } to the bank, which stands at { $bank }.
news-run-of-days = Daily Deals won { $count } days in a row.
news-solver = The solver took { $count } moves.
news-matched-solver = As few moves as the solver.
news-beat-solver = Fewer moves than the solver, which took { $count }.
