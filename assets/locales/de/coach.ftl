# Hints, their reasons, and the review.

action-all-seeing-hint = Allwissender Tipp
action-what-can-i-play = Was kann ich spielen?
action-review = Partie analysieren
action-mistakes = Aus Fehlern lernen…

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
why-column-for = leert eine Spalte für { FORM($card, "acc") }
why-round-spent = die übrigen Züge bringen in dieser Runde wohl nichts mehr
why-off-the-waste = holt eine Karte von der Ablage, ehe die nächste sie verdeckt
why-fills-for-deal = füllt eine leere Spalte, wie es das Geben verlangt
why-to-complete = der erste von { $count } Zügen, die einen Stapel fertig machen
why-to-turn-up = der erste von { $count } Zügen, die eine Karte aufdecken
why-to-empty = der erste von { $count } Zügen, die eine Spalte leeren
why-to-send-up = der erste von { $count } Zügen, die { FORM($card, "acc") } auf den Zielstapel bringen
why-to-join = der erste von { $count } Zügen, die { FORM($card, "acc") } an die eigene Farbe legen
why-others-only-shift = die Züge auf dem Tisch schieben Karten nur hin und her
why-holds-down = { FORM($card, "nom") } könnte auf den Zielstapel, nützt aber womöglich hier mehr
why-holds-for-twin = { FORM($card, "nom") } könnte auf den Zielstapel, doch die zweite gleiche Karte braucht den Platz womöglich eher
why-keeps-open = { FORM($card, "nom") } ließe sich anlegen, würde aber { FORM($parent, "acc") } verdecken
why-keeps-column = { FORM($card, "nom") } würde eine leere Spalte verbrauchen
why-saves-card = { FORM($card, "nom") } ginge schon jetzt, nützt aber womöglich später mehr
why-saves-pair = { FORM($card, "nom") } und { FORM($other, "nom") } gingen schon jetzt, werden aber womöglich für andere Paare gebraucht
why-no-other = kein anderer guter Zug gefunden
hint-second = Zweitbester Zug, { $what }: { $reason }.
why-place-for = schafft Platz für { FORM($card, "acc") }
why-lets-follow = danach kann { FORM($card, "nom") } folgen
why-run = { $count } Karten passen nacheinander
why-completes-set = macht den Stapel fertig
why-collects = räumt vier Karten auf einmal ab
why-clears-two = räumt zwei Karten der Pyramide ab
why-pairs-in-reach = nimmt das Paar, solange es erreichbar ist
why-empties-column = leert eine Spalte
why-frees-cell = macht eine Zelle frei
why-fills-gap = öffnet eine neue Lücke
why-joins-suit = bringt Karten einer Farbe zusammen
why-goes-up = wieder eine Karte im Ziel
why-saves-draw = räumt vor dem nächsten Ziehen eine Karte ab
why-tidies = ordnet den Tisch für die nächsten Züge
why-reaches = macht { FORM($card, "acc") } erreichbar
why-nothing-else = sonst ist nichts spielbar
why-looks-first = sieh erst mehr vom Talon, bevor du dich festlegst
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
review-hindsight-label = Ob sie mit Blick auf alle Karten noch zu gewinnen war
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
review-bad-luck = Pech
review-bad-luck-text = Nach dem, was du sehen konntest, war dieser Zug kein Fehler. Wer die verdeckten Karten kennt, kann mit dem blauen Zug noch gewinnen: { $better }.
review-by-hindsight = Wer die verdeckten Karten kennt, kann mit dem blauen Zug noch gewinnen: { $better }. Vielleicht war das nicht zu erkennen.
review-lost-somewhere = Hier war die Partie noch zu gewinnen. Welcher dieser Züge den Sieg kostete, fand der Löser nicht heraus.
review-at = Zug { $number }
review-grading = Die Züge werden bewertet…
review-accuracy = Genauigkeit { $accuracy }
review-luck-good = die Karten meinten es gut
review-luck-bad = die Karten waren gegen dich
review-luck-even = Glück spielte kaum eine Rolle
review-cost = Er kostete etwa { $points } Prozentpunkte deiner Chance.
review-cost-win = Er kostete den Sieg.
review-winning-moves = Mit { $won } von { $all } Zügen war der Sieg noch möglich.
review-winning-moves-at-least = Mit mindestens { $won } von { $all } Zügen war der Sieg noch möglich.
review-all-moves-win = Mit jedem Zug war der Sieg noch möglich.
review-share-label = Anteil der Züge, mit denen der Sieg möglich blieb
review-next-error = Nächster Fehler
grade-good = Ein guter Zug
grade-inaccuracy = Eine Ungenauigkeit
grade-mistake = Ein Fehler
grade-blunder = Ein grober Fehler
quiz-try = Besseren Zug finden
quiz-show = Lösung zeigen
quiz-next = Nächste Aufgabe (noch { $count })
quiz-last = Das war die letzte Aufgabe.
quiz-offer = Findest du einen besseren?
quiz-play = Mach auf dem Tisch einen besseren Zug.
quiz-worse = Dieser Zug kostet etwa { $points } Prozentpunkte. Versuch einen anderen.
quiz-loses-too = Mit diesem Zug verlierst du. Versuch einen anderen.
quiz-idle = Dieser Zug schiebt die Wahl nur auf. Versuch einen anderen.
quiz-not-known = Dieser Zug ließ sich nicht beurteilen. Versuch einen anderen.
quiz-found = Gut gesehen: { $best } ({ $reason }).
quiz-as-good = Gut gesehen. Dein Zug ist etwa so gut wie die Wahl des Trainers: { $best } ({ $reason }).
quiz-answer = Besser, in Blau: { $best } ({ $reason }).
habit-drew = Zu früh zum Talon
habit-drew-lesson = Eine Karte vom Talon kann verdecken, was da lag, und lässt sich nicht zurücklegen. Geh vor dem Ziehen oder Geben jeden Stapel durch: Lässt sich eine Karte aufdecken, eine Folge bilden, eine Spalte leeren?
habit-sent-up = Zu früh auf den Zielstapel
habit-sent-up-lesson = Auf dem Zielstapel trägt eine Karte keine andere mehr. Leg sie ab, wenn nichts mehr im Spiel ist, was an sie passt, oder wenn es dir sofort etwas bringt.
habit-space = Freien Platz verbrauchen
habit-space-lesson = Erst eine leere Spalte oder Zelle lässt dich alles andere umordnen. Räum auf, solange du sie hast, und überleg vor dem Füllen, wie du sie zurückbekommst.
habit-played = Spielen, nur weil es geht
habit-played-lesson = Jede Karte, die du legst, nimmt einen Platz, den eine andere brauchen kann. Ein Zug, der nichts freilegt und nichts einleitet, kann oft warten, bis du mehr vom Talon gesehen hast.
habit-hidden = Karten verdeckt lassen
habit-hidden-lesson = Jede aufgedeckte Karte gibt dir mehr Auswahl. Wollen zwei Züge denselben Platz, nimm den, der eine Karte aufdeckt.
habit-choice = Den erstbesten Zug nehmen
habit-choice-lesson = Passen zwei Karten, oder passt eine an zwei Stellen, denk jeden Weg ein paar Züge weiter. Wähl den, nach dem dir die meisten Züge bleiben.
crowns-missed-take = Eine verpasste Chance: { FORM($card, "nom") } von der Ablage hätte zum Ausmachen gereicht.
crowns-missed-out = Eine verpasste Chance: Wer hier { FORM($card, "acc") } abwirft, macht aus.
crowns-costly-discard = { $points ->
        [one] Dieser Abwurf kostete 1 Punkt. Besser war es, { FORM($card, "acc") } abzuwerfen.
       *[other] Dieser Abwurf kostete { $points } Punkte. Besser war es, { FORM($card, "acc") } abzuwerfen.
    }
remark-review-later = Diese Partie lässt sich erst analysieren, wenn sie zu Ende ist.
give-up-text-practice = Die Übung ersetzt deine laufende Partie { $game }, die dann als verloren zählt. Mit „Bis hier zurück“ bliebe sie erhalten.
status-review = Analyse: { $game }
status-practice = { $game } · Übung
history-review = Analyse
button-review = Analyse
review-spoken = { $title }. { $text }
