tripeaks = TriPeaks
tripeaks-blurb = Clear three peaks, one rank up or down. Long streaks pay.
tripeaks-streak = Streak
tripeaks-streak-of = Streak of { $count } · { $points }
tripeaks-next-pays = The next card pays { $points }

tripeaks-aim = Clear the three peaks by playing cards one rank above or below the top of the waste.
tripeaks-lesson-build = Click an uncovered card one rank above or below the waste. King and Ace are neighbours, and long streaks pay most.
