tripeaks = TriPeaks
tripeaks-blurb = Clear three peaks, one rank up or down. Long streaks pay.
tripeaks-streak = Streak
tripeaks-streak-of = Streak of { $count } · { $points }
tripeaks-next-pays = The next card pays { $points }
