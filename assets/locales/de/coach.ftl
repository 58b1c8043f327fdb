# Hints, their reasons, and the review.

action-all-seeing-hint = Allwissender Tipp
action-what-can-i-play = Was kann ich spielen?
action-review = Partie analysieren

## A hint

hint-move = { $what }: { $reason }.
hint-brief = { $reason }.
hint-with-chance = { $hint } { $chance }
hint-chance = Chance: etwa { $percent } %.
hint-hardly = Chance: unter 1 %.
hint-wins = Das führt zum Sieg.
hint-lost = Die Partie ist nicht zu gewinnen.
hint-all-seeing = Mit Blick in die verdeckten Karten – { $lead } { $what }.
hint-solver = Nach gründlicher Suche – { $lead } { $what }.
remark-lit = { $count ->
        [0] Keine Karte ist spielbar.
        [one] Die einzige spielbare Karte leuchtet.
       *[other] Die { $count } spielbaren Karten leuchten.
    }
remark-lit-stock = Es bleibt nur der Talon.

## Why. Each follows the name of a move and a colon, or stands alone.

why-wins = gewinnt die Partie
why-already-won = die Partie ist gewonnen
why-no-way-on = kein Zug führt weiter
why-nothing-found = kein nützlicher Zug gefunden
why-safe = die Karte wird nicht mehr gebraucht
why-turns-up-in-column = { $rest ->
        [0] deckt die letzte verdeckte Karte der Spalte auf
        [one] deckt eine Karte auf, darunter liegt noch eine
       *[other] deckt eine Karte auf, darunter liegen noch { $rest }
    }
why-turns-up = { $count ->
        [one] deckt eine Karte auf
       *[other] deckt { $count } Karten auf
    }
why-frees = legt { FORM($card, "acc") } frei
why-frees-to-go-up = legt { FORM($card, "acc") } für den Zielstapel frei
why-digs-toward = führt näher an { FORM($card, "acc") } heran
why-column-for = hält eine Spalte für { FORM($card, "acc") } frei
why-place-for = schafft Platz für { FORM($card, "acc") }
why-lets-follow = danach kann { FORM($card, "nom") } folgen
why-run = { $count } Karten passen nacheinander, als Nächstes { FORM($card, "nom") }
why-completes-set = macht den Stapel fertig
why-collects = räumt vier Karten auf einmal ab
why-clears-two = räumt zwei Karten der Pyramide ab
why-pairs-in-reach = nimmt das Paar, solange es erreichbar ist
why-empties-column = leert eine Spalte
why-frees-cell = macht eine Zelle frei
why-fills-gap = öffnet eine neue Lücke
why-shortens-stock = ändert, welche Karten der Talon bringt
why-joins-suit = bringt Karten einer Farbe zusammen
why-goes-up = wieder eine Karte im Ziel
why-saves-draw = räumt vor dem nächsten Ziehen eine Karte ab
why-tidies = ordnet den Tisch für die nächsten Züge
why-reaches = macht { FORM($card, "acc") } erreichbar
why-nothing-else = sonst ist nichts spielbar
why-looks-first = sieh erst mehr vom Talon, bevor du dich festlegst
why-nothing-better = kein Zug auf dem Tisch würde vorher helfen
why-round-over = in dieser Runde ist keine Karte mehr spielbar

## The review

review-round = Runde { $round }
review-timeline = Zeitleiste
review-first = Zum Anfang
review-back = Einen Zug zurück
review-forward = Einen Zug vor
review-last = Zum Ende
review-play = Abspielen
review-stop = Abspielen anhalten
review-play-on = Ab hier spielen
review-play-on-tip = Als Übung, die nicht in deine Statistik eingeht
review-go-back = Bis hier zurück
review-go-back-tip = Macht die späteren Züge der laufenden Partie rückgängig
review-find-loss = Zum Verlustzug
review-watch-win = Sieg ansehen
review-own-game = Zu meiner Partie
review-move = Zug { $number } von { $count }: { $what }
review-move-by = { $name }: { $what }
review-automatic = Vor deinem ersten Zug: { $what }
review-end = { $count ->
        [0] Noch kein Zug
        [one] Nach 1 Zug
       *[other] Nach { $count } Zügen
    }
review-over = Das Ende der Partie
review-own-moves = deine Züge
review-the-win = der Sieg
review-hands-open = Alle Karten liegen offen, damit du siehst, wer was auf der Hand hatte.
review-counts = Züge: du { $own } · Löser { $solvers }
review-chance-label = Chance aus deiner Sicht
review-thinking = Der Löser prüft diese Stellung…
review-chance = Nach dem, was du sehen konntest, lag die Chance bei etwa { $percent } %.
review-winnable = Die Partie war noch zu gewinnen.
review-won = Die Partie ist gewonnen.
review-lost = Die Partie war nicht mehr zu gewinnen.
review-never-winnable = An dir lag es nicht: Diese Verteilung war nicht lösbar.
review-not-known = Der Löser fand hier weder einen Sieg noch den Beweis, dass es keinen gibt.
review-watching = Das ist ein Weg zum Sieg ab Zug { $number }. Der Löser kannte dabei die verdeckten Karten.
review-watching-open = Das ist ein Weg zum Sieg ab Zug { $number }.
review-lost-at = Verloren in Zug { $number }
review-lost-title = { $verdict }. { $lost }: { $what }
review-lost-within = Verloren zwischen Zug { $first } und { $last }
review-mistake = Ein Fehler
review-bad-luck = Pech
review-mistake-text = Mit dem fairen Tipp, in Blau, bleibt der Sieg möglich: { $better } ({ $reason }).
review-plain-sight-text = Nichts war verdeckt, aber der Weg war schwer zu finden. Mit dem blauen Zug bleibt der Sieg möglich: { $better }.
review-bad-luck-text = Auch der faire Tipp verliert hier; nur die verdeckten Karten hätten es verraten. Mit dem blauen Zug bleibt der Sieg möglich: { $better }.
review-better-text = Mit dem blauen Zug bleibt der Sieg möglich: { $better }.
remark-review-later = Diese Partie lässt sich erst analysieren, wenn sie zu Ende ist.
give-up-text-practice = Die Übung ersetzt deine laufende Partie { $game }, die dann als verloren zählt. Mit „Bis hier zurück“ bliebe sie erhalten.
status-review = Analyse: { $game }
status-practice = { $game } · Übung
history-review = Analyse
button-review = Analyse
review-spoken = { $title }. { $text }
