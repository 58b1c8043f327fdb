# What can be wrong with a file. Cards, piles and keys appear here as files write them.

fault-in-file = { $path }: { $fault }
fault-in-line = Zeile { $line }: { $cause }
fault-too-large = die Datei ist größer als die erlaubten 16 MiB
fault-no-game = hier steht keine Partie: Eine Partie beginnt mit einer Zeile wie „game: klondike“
fault-not-text = Zeile { $line } ist weder UTF-8 noch UTF-16 mit Byte-Order-Mark; speichere die Datei als UTF-8-Text
fault-too-many-lines = die Partie hat mehr als 150.000 Zeilen, erlaubt sind 100.000 Züge
fault-line-too-long = { $key } ist länger als die erlaubten 64 KiB
remark-cut-short = diesem Spielstand fehlt die letzte Zeile, er wurde also vielleicht abgeschnitten
remark-passed-over = Zeile { $line } („{ $text }“) { $others ->
        [0] wurde
        [one] und 1 weitere Zeile wurden
       *[other] und { $others } weitere Zeilen wurden
    } übersprungen
fault-cut-short = die Datei wurde abgeschnitten
fault-other-game = die Datei enthält eine Partie { $game }
fault-not-a-move = Zeile { $line }, Zug { $number }: „{ $word }“ ist kein Zug
fault-illegal-move = Zeile { $line }, Zug { $number }: { $word } ist hier nicht erlaubt: { $reason }
fault-job-died = in Cardroom ist etwas schiefgegangen

fault-not-a-field = erwartet wird „Name: Wert“, etwa „game: klondike“, nicht „{ $word }“
fault-repeated = { $key } steht schon in Zeile { $first }
fault-second-game = game steht schon in Zeile { $first }; setze --- zwischen die Partien
fault-newer-format = Format { $found } stammt aus einem neueren Cardroom; dieses liest bis Format { $known }
fault-unnamed-game = das Spiel ist nicht angegeben: Ergänze eine Zeile wie „game: klondike“
fault-unknown-game = „{ $word }“ ist kein Spiel; die Spiele sind { $games }
fault-no-start = der Partie fehlt der Anfang: Ergänze eine Zeile wie „deal: 1“ oder schreibe ihre Stapel aus
fault-too-many-moves = die Partie ist länger als die erlaubten 100.000 Züge
fault-steps = die Schritte (steps) passen nicht zu den Zügen
fault-deal-number = die Nummer einer Verteilung ist eine ganze Zahl von 1 bis 2147483647, nicht „{ $word }“
fault-attempt-id = die Kennung eines Versuchs (attempt) hat 16 Hexadezimalziffern
fault-unknown-key = „{ $key }“ ist weder ein Stapel noch eine Einstellung dieses Spiels
fault-out-of-range = { $key } verlangt eine Zahl von { $least } bis { $most }, nicht „{ $word }“
fault-bad-value = { $key } verlangt { $expected }, nicht „{ $word }“
expected-chosen = any, winnable, easy, medium, hard, daily oder numbered
expected-boolean = true oder false
expected-names = eine JSON-Liste von Zeichenketten
expected-score = eine ganze Zahl
expected-day = ein Datum wie 2026-12-31
expected-hand-orders = eine Liste von Kartenreihenfolgen, wie Cardroom sie schreibt
expected-seconds = Sekunden
expected-marks = undo, hint, shown, restarted, timed, written, stand-in und known

fault-not-a-setting = eine Option hat die Form Name=Wert, nicht „{ $word }“
fault-unknown-option = „{ $key }“ ist keine Option dieses Spiels; es hat { $count ->
        [0] keine
       *[other] { $known }
    }
fault-option-value = { $key } ist { $known }, nicht „{ $word }“
fault-option-twice = für { $key } sind zwei verschiedene Werte angegeben
fault-option-range = { $key } ist eine Zahl von { $least } bis { $most }, nicht „{ $word }“

fault-not-a-card = „{ $word }“ ist keine Karte
fault-foreign-card = { $card } ist keine Karte dieses Spiels
fault-surplus = { $card } kommt { $times ->
        [2] zweimal
       *[other] { $times }-mal
    } vor
fault-missing = { $cards } { $count ->
        [one] fehlt
       *[other] fehlen
    }
fault-many-missing = { $count } Karten fehlen, darunter { $cards }
fault-several = { $causes }
fault-face-down-in = { $card } liegt verdeckt, was in { $pile } nicht sein darf
fault-face-down-on-face-up = { $card } liegt verdeckt auf einer offenen Karte
fault-row-length = { $row } hat { $found ->
        [one] 1 Feld
       *[other] { $found } Felder
    } statt { $expected } (schreibe -- für eine Lücke)
fault-in-pile = { $pile } { $fault }
fault-foundation-start = ist falsch geordnet: Ein Zielstapel kann nicht mit { $card } beginnen
fault-out-of-order = ist falsch geordnet: { $card } kann nicht auf { $below } folgen
fault-face-down = hat eine verdeckte Karte, die es in diesem Spiel nicht gibt
fault-crowded-cell = enthält { $count } Karten, aber in eine Zelle passt nur eine
fault-crowded-place = enthält { $count } Karten, aber auf ein Feld passt nur eine

fault-settings-damaged = die Datei ist beschädigt
fault-settings-newer = die Datei stammt aus einem neueren Cardroom
fault-settings-values = der Wert von { $keys } ist nicht verwendbar
