# The dialogs.

button-cancel = Abbrechen
button-deal = Geben

## Before a new deal

give-up-title = Diese Partie aufgeben?
give-up-text = Deine Partie { $game } ist noch nicht zu Ende. Wenn du neu gibst, zählt sie als verloren.
give-up-text-uncounted = Deine Partie { $game } ist noch nicht zu Ende, und ihre Züge werden verworfen. Sie geht nicht in deine Statistik ein, zählt also nicht als verloren.
same-attempt-title = Ab diesem Spielstand weiterspielen?
same-attempt-text = Er gehört zu deiner laufenden Partie. Ihn zu öffnen ist keine Niederlage: Die Uhr läuft weiter, und abweichende Züge zählen wie „Rückgängig“.
button-give-up = Aufgeben
button-keep-playing = Weiterspielen
restart-title = Diese Partie von vorn spielen?
restart-text = Dieselben Karten werden noch einmal gegeben. Das ist keine Niederlage: Die Uhr läuft weiter, und das Ergebnis erhält den Vermerk „neu begonnen“.
button-start-over = Von vorn
offer-title = Jetzt eine neue Partie beginnen?
offer-text = Deine Wahl gilt ab der nächsten Partie.
offer-text-at-stake = Deine Wahl gilt ab der nächsten Partie. Gibst du die laufende auf, zählt sie als verloren.
button-deal-now = Jetzt geben
button-give-up-and-deal = Aufgeben und geben
button-later = Später
numbered-title = Verteilung nach Nummer
numbered-label = Nummer
numbered-note = Von 1 bis 2.147.483.647. Dieselbe Nummer ergibt immer dieselben Karten.
numbered-bad = Das ist keine ganze Zahl von 1 bis 2.147.483.647.

## Before Show Me, and before quitting

show-me-title = Soll Cardroom vorspielen?
show-me-text = Wenn du die vorgespielten Züge nicht zurücknimmst, zählt diese Partie als gespielt, aber nicht gewonnen. Sie beendet deine Serie und stellt keinen Rekord auf.
show-me-bank = Aufs Konto kommen nur die Punkte, die du jetzt hast.
unsaved-title = Beenden, ohne zu speichern?
unsaved-text = Cardroom kann nicht in { $path } speichern: { $fault }.
unsaved-games = Deine letzten Züge in { $games } würden verloren gehen.
button-quit-anyway = Trotzdem beenden

## The chooser

chooser-title = Spiel wählen
chooser-in-progress = Begonnen
chooser-search = Spiel suchen
chooser-no-match = Kein Spiel heißt so.
chooser-like = Wie { $game }
chooser-relatives = Verwandte Spiele
chooser-own = Deine eigenen
chooser-make-own = Patience entwerfen…
chooser-game-in-progress = { $game }, begonnen

## Files

file-open-game = Partie öffnen
file-save-game = Partie speichern
file-export = Ergebnisse exportieren
file-add-deck = Blatt hinzufügen
file-cloth = Bild wählen
file-all = Alle Dateien
file-path = Pfad der Datei
file-exists = Eine Datei mit diesem Namen gibt es schon.
button-open = Öffnen
button-save = Speichern
button-replace = Ersetzen

## Decks and cloths

decks-title = Blatt und Tuch
decks-own-cards = { $game } hat eigene Karten; diese Wahl gilt für die anderen Spiele.
decks-four-colours = Vierfarbig: Karo orange, Kreuz dunkelblau
decks-back-and-cloth = Rückseite und Tuch
decks-own-picture = Eigenes Bild…
decks-add = Blatt hinzufügen…
decks-more = Weitere Blätter
decks-more-text = Hier erscheinen die SVG-Blätter von Aisleriot und KPatience, wenn sie installiert sind, und jede solche Datei, die du hinzufügst.
decks-more-text-with-drop = Hier erscheinen die SVG-Blätter von Aisleriot und KPatience, wenn sie installiert sind, und jede solche Datei, die du hinzufügst oder ins Fenster ziehst.
decks-unusable = Dieses Blatt ist nicht verwendbar: { $fault }.
deck-traditional = Klassisch
deck-russian = Russisch
deck-simple = Schlicht
back = { $back ->
       *[crimson] Karmin
        [navy] Marine
        [emerald] Smaragd
        [midnight] Nacht
    }
cloth = { $cloth ->
        [green] Grün
        [blue] Blau
        [wine] Weinrot
        [slate] Schiefer
        [walnut] Walnuss
       *[picture] Bild
    }

## Preferences

preferences-title = Einstellungen
preferences-look = Aussehen und Ton
preferences-moving = Karten bewegen
preferences-telling = Hinweise
preferences-games = Einzelne Spiele
preferences-large-print = Großdruck und tolerante Klicks
preferences-large-print-note = Schlichte Karten mit großen Zeichen und größere Menüs. Klicks dürfen etwas danebengehen.
preferences-language = Sprache
preferences-system-language = System
preferences-theme = Menüs
preferences-zoom = Zoom
preferences-animation = Animation
preferences-volume = Lautstärke
preferences-card-size = Karten
card-size = { $size ->
        [small] Klein
        [medium] Mittel
       *[large] Groß
    }
preferences-one-click = Ein Klick bewegt die Karte
preferences-one-click-note = An die beste Stelle. Umschalt+Klick wählt sie nur aus; mit der Maus ziehen geht immer.
preferences-targets = Passende Stellen hervorheben
preferences-targets-note = Solange du eine Karte hältst oder ausgewählt hast.
preferences-clock = Uhr anzeigen
preferences-clock-note = Für deine Statistik läuft sie auch unsichtbar.
preferences-dead-ends = Sackgassen melden
preferences-dead-ends-note = Wenn kein Zug mehr weiterführt.
preferences-introductions = Spiele beim ersten Mal vorstellen
preferences-introductions-note = Mit ihrem Ziel und auf Wunsch einer Lernpartie.
preferences-latin = B, D, K und A im russischen Blatt
preferences-latin-note = Statt В, Д, К und Т wie in Pasyans.
preferences-pace = Computer
preferences-melds = Kombinationen in Five Crowns finden
preferences-melds-note = Ordnet die Hand und sagt, wann du ausmachen kannst.
preferences-penalty = Strafpunkte in Five Crowns zeigen
preferences-penalty-note = Was deine Hand jetzt kosten würde.
preferences-left-handed = Anordnung für Linkshänder
preferences-left-handed-note = Spiegelt Talon, Zellen und Zielstapel.
preferences-keys = Taste jedes Stapels zeigen
preferences-keys-note = In Spielen, deren Stapel Tasten haben, etwa FreeCell und Shenzhen.
preferences-timed = Wertung auf Zeit
preferences-timed-note = Ab der nächsten Partie zählt die Zeit in Klondikes Standardwertung.
preferences-outlook = Immer zeigen, ob ich noch gewinnen kann
preferences-outlook-note = In der Statuszeile. Solche Partien gelten als mit Hilfe gespielt.
theme = { $theme ->
       *[system] System
        [light] Hell
        [dark] Dunkel
    }
speed = { $speed ->
        [none] Aus
        [fast] Schnell
       *[normal] Normal
        [slow] Langsam
    }

## Help

help-playing = Bedienung und Tasten
help-hints = Tipps und Analysen
help-together = Gemeinsam spielen
help-about = Über Cardroom
help-licences = Lizenzen
help-read-licences = Lizenzen lesen
help-icon = Symbol von Cardroom
help-version = Version { $version }
help-example = Beispiel: { $cards }
help-example-then = dann

## Statistics

statistics-overview = Übersicht
statistics-figures = Zahlen
statistics-best-scores = Bestenliste
statistics-history = Verlauf
statistics-people = Personen
statistics-mistakes = Trainer
mistakes-none-yet = Beende eine Patience, dann werden ihre Züge hier bewertet.
mistakes-accuracy = Genauigkeit zuletzt
mistakes-graded = Bewertete Partien
mistakes-puzzles = Offene Aufgaben
mistakes-solve = Aufgaben lösen
mistakes-waiting = Ältere Partien, die noch bewertet werden: { $count }
mistakes-count = { $count ->
        [one] einmal
       *[other] { $count }-mal
    }
mistakes-example = Beispiel: { $game }, { $day }
plot-accuracy = Genauigkeit ohne Tipps über je { $games } Partien
statistics-no-people = Nach der ersten beendeten Partie stehen hier alle am Tisch mit Namen.
statistics-people-note = Aus Partien an einem Bildschirm, zwischen Rechnern und auf dem Spielblock. Das Ausmachen zählt der Block nicht.
statistics-people-races = Die Rennen, an denen du teilgenommen hast.
statistics-head-to-head = Direkter Vergleich
statistics-head-to-head-note = Wie oft die Person links vor der anderen lag und wie oft hinter ihr.
figure-times-out = Ausgemacht
statistics-all-options = Alle Optionen
statistics-all-deals = Alle Verteilungen
statistics-timed-or-not = Mit/ohne Zeit
statistics-timed = Auf Zeit
statistics-not-timed = Ohne Zeit
statistics-none = Noch keine Ergebnisse. Beende eine Partie, dann erscheint sie hier.
statistics-no-scores = Keine dieser Partien wurde mit Wertung zu Ende gespielt.
statistics-export = CSV-Export…
statistics-reset = Zurücksetzen…
statistics-reset-question = Statistik, Sterne und Medaillen zurücksetzen? Eine Sicherung bleibt.
statistics-reset-all = Zurücksetzen
statistics-keep = Behalten
statistics-reset-done = Die alten Ergebnisse liegen in { $path }
statistics-reset-failed = Nichts wurde zurückgesetzt: { $fault }
plot-win-rate = Siegquote (%) über je { $games } Partien
plot-mean-score = Punkteschnitt über je { $games } Partien
plot-game = Partie { $number }
plot-dailies = ◆ Tagesspiel gewonnen    ✕ Tagesspiel verloren
history-daily = Tagesspiel, { $day }
statistics-games-played = Partien
statistics-games-won = Siege
statistics-none-yet = Jedes Spiel, das du spielst, bekommt hier eine Zeile.
statistics-run-of-days = Tage in Folge
plot-too-few = Die Kurve beginnt mit deinem zweiten Ergebnis.
history-play-again = Von vorn
history-not-counted = zählt nicht
label-date = Datum
label-result = Ergebnis
label-place = Platz
no-value = –

figure-played = Gespielt
figure-won = Gewonnen
figure-finished = Beendet
figure-win-rate = Siegquote
figure-tied = Gleichstand
figure-best-score = Punkterekord
figure-mean-score = Punkteschnitt
figure-rating = Bewertung
figure-fewest-rounds = Wenigste Runden
figure-mean-rounds = Rundenschnitt
figure-current-streak = Aktuelle Serie
figure-longest-streak = Längste Serie
figure-best-time = Bestzeit
figure-mean-time = Mittlere Zeit
figure-fewest-moves = Wenigste Züge
figure-unassisted-wins = Siege ohne Hilfe
figure-won-against = Siege gegen „{ $level }“

outcome-won = Gewonnen
outcome-shown = Vorgespielt
outcome-tied = Gleichstand
outcome-lost = Verloren
deal-choice = { $choice ->
        [any] Beliebig
        [winnable] Lösbar
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [daily] Tagesspiel
       *[numbered] Nach Nummer
    }
mark = { $mark ->
        [undo] Rückgängig
        [hint] Tipp
        [shown] vorgespielt
        [restarted] neu begonnen
        [timed] auf Zeit
        [stand-in] Vertretung
        [known] bekannte Nummer
       *[written] vorgegeben
    }
