# The home, the calendar, introductions, and the news at the end of a game.

lesson-alternating = Lege absteigend und abwechselnd rot und schwarz an: eine rote Karte auf die nächsthöhere schwarze und umgekehrt.
lesson-foundations = Jeder Zielstapel beginnt mit einem Ass und steigt in dessen Farbe bis zum König.
lesson-kings-only = In eine leere Spalte darf nur ein König, mit allem, was auf ihm liegt.
lesson-any-card = In eine leere Spalte darf jede Karte oder Folge. Es lohnt sich also, eine frei zu halten.
lesson-one-pass = Wenn nichts passt, zieh eine Karte vom Talon. Es gibt nur einen Durchgang.

## A newcomer

guide-new-to = Neu bei { $game }?
guide-got-it = Alles klar
guide-step = Zug { $step } von { $steps }
guide-stop = Lernpartie beenden
guide-play-on = Weiterspielen
guide-done = So geht es
guide-done-text = H gibt dir jederzeit einen Tipp, F1 zeigt alle Regeln. Diese Partie ist eine Übung und geht nicht in deine Statistik ein.
guide-one-more = Noch etwas: { $lesson }

## Show Me

showing-title = Cardroom spielt vor
showing-text = Eine Taste oder ein Klick hält es an.
showing-stop = Stopp

## The status line

status-winnable = Lösbare Verteilung
status-graded = { $grade }, lösbar
status-perfect-possible = Volle Punktzahl möglich
status-day-won = Tag gewonnen

## The home and the calendar

home-today = Tagesspiele · { $date }
home-daily-spoken = Tagesspiel { $game }, { $state }
daily-new = nicht gespielt
daily-begun = begonnen
daily-stuck = Sackgasse
daily-lost = verloren
daily-won = gewonnen
home-continue = Weiterspielen
home-table-waits = Dein Platz ist reserviert
home-host = Einen Tisch eröffnen
home-join = Eine Einladung einfügen
home-puzzles = { $count ->
        [one] 1 Aufgabe wartet
       *[other] { $count } Aufgaben warten
    }
home-puzzles-detail = Aus deinen eigenen Partien
home-coach = Aufgaben aus deinen Fehlern
home-choose-set = Auswahl ändern
calendar-set = Deine Tagesspiele
calendar-set-done = Fertig
calendar-others = Die übrigen
home-standing = { $won } von { $played } gewonnen{ $streak ->
        [0] {""}
        [one] {""}
       *[other] {" "}· Serie { $streak }
    }
button-calendar = Kalender
calendar-title = Tagesspiele
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-month = { $month } { $year }
calendar-all-games = Alle Spiele
calendar-run = { $count ->
        [0] Ein Sieg startet deine Tagesserie
        [one] 1 Tag in Folge
       *[other] { $count } Tage in Folge
    }
calendar-day = { $date }: gewonnen in { $games }; { $stars }
calendar-day-lost = { $date }: gespielt, aber nicht gewonnen
daily-par = Par { $par }
star-won = Gewonnen
star-clean = Ohne Rückgängig und Tipps
star-par = In höchstens { $par } Zügen
star-earned = Stern erhalten
star-missed = Stern nicht erhalten
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
medal-stars = { $stars ->
        [one] 1 Stern
       *[other] { $stars } Sterne
    }
medal-earned = { $stars } Sterne: { $medal }
medal-next = { $standing } · noch { $more } bis { $medal }
calendar-copy = Kopieren
calendar-continue = Weiter
calendar-open = Öffnen
date = { $day }. { $month } { $year }
date-in-digits = { $day }.{ $month ->
        [10] 10
        [11] 11
        [12] 12
       *[other] 0{ $month }
    }.{ $year }
date-and-time = { $date } { $time }
month = { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
weekday = { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
daily-moves = { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
daily-score = Punkte: { $score }
daily-result-line = Cardroom-Tagesspiel { $game }, { $date }: { $manner } gewonnen ({ $figures }).{ $run ->
        [0] {""}
        [one] {""}
       *[other] {" "}{ $run } Tage in Folge.
    }
remark-result-copied = Dein Ergebnis ist in der Zwischenablage. Es verrät nichts.

## News at the end of a game

result-rounds = { $count ->
        [one] 1 Runde
       *[other] { $count } Runden
    }
news-won-before = Diese Verteilung hattest du schon gewonnen, daher geht sie nicht in deine Statistik ein.
news-played-before = Diese Verteilung hattest du schon gespielt, daher gibt es keinen Rekord.
news-first-win = Dein erster Sieg in { $game }!
news-milestone = Dein { $count }. Sieg in { $game }!
news-streak = { $count } Siege in Folge.
news-longest-streak = { $count } Siege in Folge, deine längste Serie.
news-best-score = Dein Punkterekord; bisher lag er bei { $before }.
news-best-time = Deine Bestzeit, um { $seconds ->
        [one] 1 Sekunde
       *[other] { $seconds } Sekunden
    } verbessert.
news-fewest-moves = So wenige Züge wie nie; der Rekord lag bei { $before }.
news-bank = { $change } aufs Konto, das jetzt bei { $bank } steht.
news-run-of-days = { $count } Tage in Folge ein Tagesspiel gewonnen.
news-solver = Der Löser brauchte { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }.
news-matched-solver = So wenige Züge wie der Löser.
news-beat-solver = Weniger Züge als der Löser, der { $count } brauchte.
