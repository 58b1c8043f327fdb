# Cards, piles and moves. These are clauses, in lower case unless they start with a noun.

language-name = Deutsch

reason = { $reason }
sentence = { $clause }.
list-comma = { $first }, { $next }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
so-many-of = { $count } von { $all }
percent = { $percent } %
decimal = { $whole },{ $tenths }
thousands = { $high }.{ $low }

# Numbers are feminine, but have a gender of their own here because they take no hyphen.
# .oblique is the accusative and the dative.
rank = { $rank ->
        [1] Ass
        [11] Bube
        [12] Dame
        [13] König
       *[other] { $rank }
    }
    .gender = { $rank ->
        [1] neuter
        [11] masculine
        [12] feminine
        [13] masculine
       *[other] number
    }
    .oblique = { $rank ->
        [1] Ass
        [11] Buben
        [12] Dame
        [13] König
       *[other] { $rank }
    }
    .plural = { $rank ->
        [1] Asse
        [11] Buben
        [12] Damen
        [13] Könige
       *[other] { $rank }er
    }
suit = { $suit ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
        [spades] Pik
       *[stars] Stern
    }
tile-suit = { $suit ->
        [characters] Zeichen
        [bamboo] Bambus
       *[circles] Kreis
    }
# .stem takes an adjective's ending.
dragon-colour = { $colour ->
        [red] Rot
        [green] Grün
       *[white] Weiß
    }
    .stem = { $colour ->
        [red] rot
        [green] grün
       *[white] weiß
    }

# Every card has .nom, .acc and .dat, each with the definite article.
card = { FORM($rank, "gender") ->
        [masculine] { $suit }-{ $rank }
        [feminine] { $suit }-{ $rank }
        [neuter] { $suit }-{ $rank }
       *[number] { $suit }-{ $rank }
    }
    .nom = { FORM($rank, "gender") ->
        [masculine] der { $suit }-{ $rank }
        [feminine] die { $suit }-{ $rank }
        [neuter] das { $suit }-{ $rank }
       *[number] die { $suit }-{ $rank }
    }
    .acc = { FORM($rank, "gender") ->
        [masculine] den { $suit }-{ FORM($rank, "oblique") }
        [feminine] die { $suit }-{ $rank }
        [neuter] das { $suit }-{ $rank }
       *[number] die { $suit }-{ $rank }
    }
    .dat = { FORM($rank, "gender") ->
        [masculine] dem { $suit }-{ FORM($rank, "oblique") }
        [feminine] der { $suit }-{ $rank }
        [neuter] dem { $suit }-{ $rank }
       *[number] der { $suit }-{ $rank }
    }
card-short = { $index ->
        [J] B
        [Q] D
       *[other] { $index }
    }{ $symbol }
rank-index = { $index ->
        [J] B
        [Q] D
       *[other] { $index }
    }
card-joker = Joker
    .nom = der Joker
    .acc = den Joker
    .dat = dem Joker
card-dragon = { FORM($colour, "stem") }er Drache
    .nom = der { FORM($colour, "stem") }e Drache
    .acc = den { FORM($colour, "stem") }en Drachen
    .dat = dem { FORM($colour, "stem") }en Drachen
card-flower = Blume
    .nom = die Blume
    .acc = die Blume
    .dat = der Blume
card-number = { $number }
    .nom = die { $number }
    .acc = die { $number }
    .dat = der { $number }
an-ace = ein Ass
a-one = eine 1

# Every pile has .from and .to, with their prepositions, and .none, in the accusative.
pile-column = Spalte { $number }
    .from = aus Spalte { $number }
    .to = in Spalte { $number }
    .none = keine Spalte { $number }
pile-cell = Zelle { $number }
    .from = aus Zelle { $number }
    .to = in Zelle { $number }
    .none = keine Zelle { $number }
pile-foundation = Zielstapel { $number }
    .from = von Zielstapel { $number }
    .to = auf Zielstapel { $number }
    .none = keinen Zielstapel { $number }
pile-place = Feld { $number }
    .from = von Feld { $number }
    .to = auf Feld { $number }
    .none = kein Feld { $number }
pile-hand = { $size }er-Hand
    .from = aus der { $size }er-Hand
    .to = in die { $size }er-Hand
    .none = keine { $size }er-Hand
pile-stock = Talon
    .from = vom Talon
    .to = auf den Talon
    .none = keinen Talon
pile-waste = Ablage
    .from = von der Ablage
    .to = auf die Ablage
    .none = keine Ablage
pile-reserve = Reserve
    .from = von der Reserve
    .to = auf die Reserve
    .none = keine Reserve
pile-flower = Blumenfeld
    .from = vom Blumenfeld
    .to = auf das Blumenfeld
    .none = kein Blumenfeld
pile-square = Reihe { $row }, Feld { $column }
    .from = von Feld { $column } in Reihe { $row }
    .to = auf Feld { $column } in Reihe { $row }
    .none = kein Feld { $column } in Reihe { $row }

move-draw = vom Talon ziehen
move-redeal = die Ablage umdrehen
move-collect = die { FORM($colour, "stem") }en Drachen einsammeln
move-pair = { $cards } als Paar
move-transfer = { $cards } { FORM($from, "from") } { FORM($to, "to") }
move-cards = { $others ->
        [0] { $card }
        [one] { $card } mit { FORM($last, "dat") }
       *[other] { $card } mit den Karten darauf
    }
move-onto = { $cards } auf { FORM($parent, "acc") }
move-to-empty-column = { $cards } in eine leere Spalte
move-to-cell = { $cards } in eine freie Zelle
move-to-gap = { $cards } in die Lücke in Reihe { $row }
move-to-waste = { $cards } auf die Ablage
move-to-hand = { $cards } { FORM($hand, "to") }
move-discard = { FORM($card, "acc") } abwerfen
move-away = { $cards } vom Tisch
move-up = { $cards } auf den Zielstapel

# .person lets a sentence choose “hast” over “hat”.
seat-you = Du
    .person = second-person
    .acc = dich
seat-person = Spieler { $number }
seat-computer = { $number ->
        [1] Amsel
        [2] Elster
        [3] Reiher
        [4] Eule
        [5] Meise
        [6] Rabe
       *[other] Fink
    }

## Why something cannot be done

refusal-not-in-this-game = diesen Zug gibt es in diesem Spiel nicht
refusal-no-such-pile = dieses Spiel hat { FORM($pile, "none") }
refusal-same-pile = die Karten liegen schon dort
refusal-too-few-cards = { $count ->
        [0] dieser Stapel ist leer
        [one] dieser Stapel hat nur eine Karte
       *[other] dieser Stapel hat nur { $count } Karten
    }
refusal-closed = ein fertiger Stapel bleibt, wie er ist
refusal-face-down = eine verdeckte Karte lässt sich nicht bewegen
refusal-covered = diese Karte liegt nicht frei
refusal-not-a-run = Karten lassen sich nur als Folge bewegen: lückenlos abwärts, abwechselnd rot und schwarz
refusal-not-in-suit = Karten lassen sich nur als Folge einer Farbe bewegen, lückenlos abwärts
refusal-onto-covered = anlegen kannst du nur an eine freie Karte, also am Ende der Spalte
refusal-cannot-leave = { FORM($pile, "from") } kommt nichts zurück
refusal-takes-no-cards = { FORM($pile, "to") } darf keine Karte gelegt werden
refusal-no-place = { FORM($card, "nom") } passt nirgends
refusal-empty-column = in eine leere Spalte darf nur { FORM($rank, "gender") ->
        [masculine] ein
        [neuter] ein
       *[other] eine
    } { $rank }
refusal-not-alternating = { FORM($card, "nom") } passt nicht auf { FORM($parent, "acc") }: Lege absteigend an, abwechselnd rot und schwarz
refusal-not-next-in-suit = { FORM($card, "nom") } passt nicht auf { FORM($parent, "acc") }: Lege absteigend in derselben Farbe an
refusal-not-next-in-rank = { FORM($card, "nom") } passt nicht auf { FORM($parent, "acc") }: Lege lückenlos absteigend an
refusal-not-descending = Karten lassen sich nur als Folge bewegen, lückenlos abwärts
refusal-one-card = es lässt sich immer nur eine Karte bewegen
refusal-stays-empty = eine leere Spalte bleibt in diesem Spiel leer
refusal-back-to-columns = vom Zielstapel darf eine Karte nur in eine Spalte zurück
refusal-foundation-rank = in dieser Partie beginnt jeder Zielstapel mit diesem Wert: { $rank }
refusal-run-too-long-for-cells = { $most ->
        [one] ohne freie Zelle lässt sich nur eine Karte bewegen
       *[other] die freien Zellen reichen nur für { $most } Karten auf einmal
    }
refusal-foundation-start = nur { $first } eröffnet einen Zielstapel
refusal-foundation-needs = dieser Zielstapel braucht als Nächstes { FORM($card, "acc") }
refusal-not-neighbours = { FORM($card, "nom") } ist nicht um eins höher oder niedriger als { FORM($top, "nom") }
refusal-only-to-waste = Karten dürfen nur auf die Ablage
refusal-run-too-long = { $most ->
        [one] ohne freie Zelle oder leere Spalte lässt sich nur eine Karte bewegen
       *[other] die freien Zellen und Spalten reichen nur für { $most } Karten auf einmal
    }
refusal-run-too-long-for-columns = { $most ->
        [one] ohne leere Spalte lässt sich nur eine Karte bewegen
       *[other] die leeren Spalten reichen nur für { $most } Karten auf einmal
    }
refusal-foundation-full = dieser Zielstapel ist vollständig
refusal-one-at-a-time = Karten kommen einzeln auf den Zielstapel
refusal-between-foundations = eine Karte darf nicht von einem Zielstapel auf einen anderen
refusal-cell-holds-one = in eine Zelle passt nur eine Karte
refusal-stock-empty = der Talon ist leer
refusal-stock-not-empty = die Ablage wird erst umgedreht, wenn der Talon leer ist
refusal-no-pass-left = das war der letzte Durchgang durch den Talon
refusal-whole-suits = eine Farbe geht von selbst vom Tisch, sobald sie vom König bis zum Ass reicht
refusal-fill-columns = fülle vor dem Geben alle leeren Spalten
fault-part-of-a-suit = enthält nur einen Teil einer Farbe, aber nur ganze Farben gehen vom Tisch
label-suits-done = Fertige Folgen
move-deal = auf jede Spalte eine Karte geben
refusal-stale = der Tisch hat sich inzwischen verändert
refusal-no-such-seat = diesen Platz gibt es an diesem Tisch nicht
refusal-not-your-turn = du bist nicht dran
refusal-halted = die Partie läuft gerade nicht
refusal-game-over = die Partie ist zu Ende
refusal-too-many-moves = diese Partie hat die Grenze von 100.000 Zügen erreicht
refusal-nothing-to-undo = es gibt nichts rückgängig zu machen
refusal-nothing-to-redo = es gibt nichts zu wiederholen
refusal-no-safe-card = keine Karte kann gefahrlos auf einen Zielstapel

passes-unlimited = Beliebig viele Durchgänge
passes-1 = Ein Durchgang
passes-3 = Drei Durchgänge
caption-cards = { $count ->
        [0] Leer
        [one] 1 Karte
       *[other] { $count } Karten
    }
caption-reserve = Reserve: { $count }
