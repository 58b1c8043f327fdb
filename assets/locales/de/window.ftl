# The menus, the status line, and the panels over the table.

window-title = { $game } – Cardroom

menu-game = Spiel
menu-move = Zug
menu-difficulty = Stufe
menu-deck = Blatt
menu-view = Ansicht
menu-help = Hilfe
menu-files = Dateien und Teilen
menu-more-help = Weitere Hilfen

action-new-game = Neue Partie
action-repeat-game = Von vorn spielen
action-numbered-deal = Verteilung nach Nummer…
action-daily-deal = Heutiges Tagesspiel
action-calendar = Kalender…
action-next-daily = Nächstes Tagesspiel
action-read-pile = Stapel vorlesen
action-read-ends = Oberste Karten vorlesen
action-copy-result = Ergebnis kopieren
action-guided-deal = Lernpartie
action-choose-game = Spiel wählen…
action-open = Öffnen…
action-save-as = Speichern unter…
action-copy-game = Partie kopieren
action-paste-game = Partie einfügen
action-statistics = Statistik
action-quit = Beenden
action-undo = Rückgängig
action-redo = Wiederholen
action-hint = Tipp
action-show-me = Vorspielen
action-can-i-win = Kann ich noch gewinnen?
action-where-lost = Wo habe ich verloren?
action-draw = Ziehen
action-send-up = Sichere Karten ins Ziel
action-automatic-moves = Automatische Züge
action-pause = Pause
action-set-up-table = Spielarten…
action-change-rules = Regeln ändern…
action-score-sheet = Punktetabelle
action-score-pad = Spielblock…
action-score-hand = Hand auswerten…
action-decks = Blatt und Tuch…
action-show-pile-keys = Stapeltasten zeigen
action-sound = Ton
action-full-screen = Vollbild
action-zoom-in = Vergrößern
action-zoom-out = Verkleinern
action-actual-size = Originalgröße
action-preferences = Einstellungen…
action-rules = Regeln
action-keys = Bedienung und Tasten
action-help-on-hints = Tipps und Analysen
action-help-on-together = Gemeinsam spielen
action-about = Über Cardroom

key-ctrl = Strg
key-shift = Umschalt
key-plus = Plus
key-minus = Minus
key-comma = Komma

tool-games = Spiele
tool-new = Neu
tool-repeat = Von vorn
tool-tip = { $name } ({ $keys })

heading-draw = Vom Talon ziehen
heading-passes = Durchgänge durch den Talon
heading-scoring = Wertung
heading-kings = Könige
heading-suits = Farben
heading-cells = Freie Zellen
heading-goal = Spielziel
heading-opponents = Gegner
heading-deals = Verteilungen

deals-any = Beliebige Verteilungen
deals-winnable = Lösbare Verteilungen
deals-easy = Leichte Verteilungen
deals-medium = Mittlere Verteilungen
deals-hard = Schwere Verteilungen

## The status line

status-title = { $game } · { $options }
status-written-out = keine (vorgegeben)
status-secret = geheim
remark-game-is-secret = Das würde alle Karten verraten und geht daher erst nach der Partie.
label-outlook = Aussicht
label-deal = Nr.
label-pass = Durchgang
label-daily-deal = Tagesspiel
label-score = Punkte
label-moves = Züge
label-par = Par
label-bank = Konto
label-time = Zeit
clock-minutes = { $minutes } Min.
outlook-winnable = lösbar
outlook-lost = verloren
outlook-not-known = unbekannt
outlook-pending = …
remark-copied = Die Partie ist in der Zwischenablage.
remark-clipboard-empty = Die Zwischenablage enthält keinen Text.
remark-saved-as = Gespeichert unter { $path }
remark-automatic-on = Automatische Züge sind an.
remark-automatic-off = Automatische Züge sind aus.
remark-next-game = Nächste Partie: { $options }. Drücke N zum Geben.

## Advice

advice-thinking = Cardroom überlegt…
advice-to-win = zum Sieg führt:
advice-second-best = der beste gefundene Zug:
advice-lost-but = die Partie ist nicht zu gewinnen, aber du kannst versuchen:
advice-most-useful = kein Weg zum Sieg ist bekannt; der nützlichste Zug:
advice-winnable = Ja, diese Partie ist noch zu gewinnen.
advice-lost = Nein, diese Partie ist nicht mehr zu gewinnen.
advice-not-known = Unbekannt: Der Löser fand weder einen Sieg noch den Beweis, dass es keinen gibt.
advice-no-way-on = Von hier geht es nicht weiter.
advice-failed = Der Löser ist an dieser Stellung gescheitert. Deine Partie bleibt davon unberührt.
dead-end-title = Keine nützlichen Züge mehr
dead-end-text = Nichts, was du noch spielen kannst, führt weiter.
dead-end-stuck = Keine Karte ist spielbar.
dead-end-score = { $reason } Deine Punktzahl: { $score }.
lost-title = Die Partie ist nicht mehr zu gewinnen
lost-text = Der Löser hat von hier aus jede Zugfolge probiert.

## Panels

shuffling = Mischen…
paused = Pause
button-resume = Weiter
button-close = Schließen
elsewhere-title = In einem anderen Fenster geöffnet
elsewhere-text = { $game } läuft in einem anderen Cardroom-Fenster. Damit kein Zug verloren geht, lässt es sich immer nur in einem Fenster spielen.
button-another-game = Anderes Spiel
button-try-again = Erneut versuchen
result-won = Gewonnen!
result-crown = Eine Krone
result-grade = { $score } Punkte, das ist { $grade }
result-of = { $game }, { $manner }
result-of-daily = Tagesspiel { $game }, { $date }, { $manner }
manner-written = aus vorgegebener Stellung
result-shown = Bis zum Ende vorgespielt
result-shown-text = Eine solche Partie zählt als gespielt, aber nicht gewonnen, und stellt keinen Rekord auf.
result-shown-bank = Eine solche Partie zählt als gespielt, aber nicht gewonnen. Aufs Konto kommt deine eigene Punktzahl: { $score }.
manner-hint = mit Tipps
manner-undo = mit Rückgängig
manner-restarted = nach einem Neubeginn
manner-again = bei einem späteren Versuch
manner-stand-in = mit einem Computer als Vertretung
manner-known = bei bekannter Verteilungsnummer
result-won-earlier = Du hattest diese Partie schon gewonnen, und dieses Ergebnis bleibt.
result-shown-uncounted = Diese Partie geht nicht in deine Statistik ein.
manner-unassisted = ohne Rückgängig und Tipps
button-statistics = Zur Statistik

## Notices

notice-icon = Warnung
button-dismiss = Ausblenden
notice-cannot-save = Cardroom kann nicht in { $path } speichern: { $fault }. Spiel ruhig weiter; es speichert, sobald es geht.
notice-cannot-log = Cardroom kann { $path } nicht ergänzen: { $fault }. Bis dahin bleiben deine Ergebnisse in den Spielständen.
notice-of-reading = Beim Lesen der Partie: { $remark }.
notice-settings-damaged = Die Einstellungen waren nicht vollständig lesbar ({ $fault }). Alles Lesbare wird verwendet. Die Datei bleibt als { $copy } erhalten.
notice-save-salvaged = Der Spielstand von { $game } war nicht vollständig lesbar ({ $fault }). Die Partie geht beim letzten lesbaren Zug weiter. Die Datei bleibt als { $copy } erhalten.
notice-save-lost = Der Spielstand von { $game } war nicht lesbar ({ $fault }). Es wurde neu gegeben. Die Datei bleibt als { $copy } erhalten.
notice-archive-salvaged = { $path } war nicht vollständig lesbar ({ $fault }). Die Analyse endet beim letzten lesbaren Zug.
notice-numbered-contest = Diese Verteilung hat eine Nummer, also könnte jeder ihre Karten nachsehen oder sie lösen lassen. Kein Sieg zählt hier als einer „ohne Rückgängig und Tipps“.
notice-results-unreadable = Die Ergebnisse in { $path } sind nicht lesbar: { $fault }
notice-unread-results = { $count ->
        [one] 1 Zeile von results.jsonl war
       *[other] { $count } Zeilen von results.jsonl waren
    } nicht lesbar (beschädigt oder aus einem neueren Cardroom). Alle anderen Ergebnisse zählen.
notice-bad-paste = Die Zwischenablage enthält keine verwendbare Partie: { $fault }
notice-several-games = Die Datei enthält { $count } Partien; dies ist die erste.
notice-cannot-use = { $path } ist nicht verwendbar: { $fault }
notice-cannot-write = { $path } lässt sich nicht schreiben: { $fault }
notice-file-job-died = In Cardroom ist etwas schiefgegangen; die Datei wurde weder gelesen noch geschrieben.
notice-bad-cloth = Das Bild { $path } ist nicht als Tuch verwendbar: { $fault }. Es bleibt gewählt; vorerst ist das Tuch grün.
notice-bad-deck = Das Blatt { $deck } ({ $path }) ist nicht verwendbar: { $fault }. Es bleibt gewählt; vorerst springt „Klassisch“ ein.
art-too-slow = das Zeichnen dauert zu lange
art-not-a-picture = es ist kein lesbares PNG- oder JPEG-Bild
art-picture-too-large = es ist größer als die erlaubten 12.000 Pixel pro Seite
art-not-svg = es ist keine lesbare SVG-Datei ({ $detail })
art-sheet-too-large = es ist größer als die erlaubten 48 MiB
art-bitmap-too-large = es enthält ein Bild mit mehr als 40 Millionen Pixeln
art-no-cards = es enthält keine Karten mit IDs wie club_king oder king_club
art-cannot-be-drawn = es lässt sich nicht zeichnen oder braucht zu viel Speicher

## For a screen reader

speech-deal = { $game }, Verteilung { $number }
speech-undone = Rückgängig gemacht, jetzt bei Zug { $moves }
speech-redone = Wiederholt, jetzt bei Zug { $moves }
speech-automatic = dann { $count ->
        [one] ein automatischer Zug
       *[other] { $count } automatische Züge
    }
speech-turned-up = aufgedeckt: { $cards }
speech-shown = Cardroom hat die Partie bis zum Ende vorgespielt
speech-won = du hast gewonnen
speech-suit-done = eine vollständige Folge in { $suits } geht vom Tisch
speech-now-in = { $card }{ $others ->
        [0] {""}
       *[other] {" "}und { $others } weitere
    } { FORM($pile, "to") }
speech-now-in-unseen = { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } { FORM($pile, "to") }
speech-lit = Diese Karten lassen sich bewegen: { $cards }
speech-card = { $card }, { $pile }
speech-card-selected = { $card }, { $pile }, ausgewählt
speech-card-movable = { $card }, { $pile }, spielbar
speech-card-placed = { $card }, { $pile }, eingeordnet
speech-card-covered = { $card }, { $pile }, darauf: { $by }
speech-card-lit = { $card }, { $pile }, leuchtet
notice-none-winnable = Mit diesen Optionen fand der Löser keine lösbare Verteilung, daher ist dies eine beliebige.
speech-pile = { $pile }, { $state }
speech-face-down = { $count ->
        [one] eine verdeckte Karte
       *[other] { $count } verdeckte Karten
    }
speech-closed = fertiger Stapel
speech-locked = gesperrt
speech-empty = leer
speech-redeal = leer, die Ablage umdrehen
speech-dead-gap = tote Lücke
speech-takes-any = leer, nimmt { FORM($rank, "gender") ->
        [masculine] jeden { FORM($rank, "oblique") }
        [neuter] jedes { $rank }
       *[other] jede { $rank }
    } auf
speech-takes = leer, nimmt { FORM($card, "acc") } auf
