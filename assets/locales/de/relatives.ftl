custom = Eigene Patience
custom-blurb = Du wählst die Regeln. Löser, Tipps und Analyse richten sich danach.
bakers-game = Baker’s Game
bakers-game-blurb = Der Vorläufer von FreeCell, mit Anlegen in Farbe.
eight-off = Eight Off
eight-off-blurb = Acht Zellen, Anlegen in Farbe. Fast jede Verteilung ist lösbar.
seahaven = Seahaven Towers
seahaven-blurb = Zehn kurze Spalten, Anlegen in Farbe, und in leere Spalten dürfen nur Könige.
beleaguered-castle = Belagerte Burg
beleaguered-castle-blurb = Alle Karten liegen offen, und keine Zelle hilft.
simple-simon = Simple Simon
simple-simon-blurb = Spider mit einem Kartenspiel, ganz offen und ohne Talon.
spiderette = Spiderette
spiderette-blurb = Spider in vier Farben mit einem Kartenspiel, ausgelegt wie Klondike.
scorpion = Skorpion
scorpion-blurb = Jede Karte zieht mit allem, was auf ihr liegt, bis die Farben vollständig sind.
russian = Russische Patience
russian-blurb = Yukon mit Anlegen in Farbe. Nur wenige Verteilungen sind lösbar.
gypsy = Gypsy
gypsy-blurb = Zwei Kartenspiele, Rot und Schwarz im Wechsel, und der Talon gibt auf jede Spalte.
canfield = Canfield
canfield-blurb = Vier Spalten, dreizehn Karten Reserve, und die Zielstapel beginnen mit einem zufälligen Wert.
custom-columns = { $count } Spalten
custom-cells = { $count ->
        [one] 1 Zelle
       *[other] { $count } Zellen
    }
part-decks = Kartenspiele
part-columns = Spalten
part-stairs = Treppe
part-rows = Ganze Reihen
part-hidden = Verdeckte Reihen
part-hidden-in = Bis zur Spalte
part-cells = Freie Zellen
part-reserve = Reserve
part-build = Anlegen
part-lift = Bewegen
part-spaces = Leere Spalten
part-stock = Talon
part-passes = Durchgänge
part-foundations = Zielstapel
part-take-back = Karten darauf
value-stairs = { $value ->
        [rising] steigend
        [falling] fallend
       *[none] keine
    }
value-build = { $value ->
        [in-suit] in derselben Farbe
        [any-suit] in beliebiger Farbe
       *[alternating] rot und schwarz im Wechsel
    }
value-lift = { $value ->
        [one-card] nur einzelne Karten
        [by-single-moves] Folgen, wenn Platz ist
        [suit-run] Folgen einer Farbe
        [anything] jede Karte, mit allem darauf
       *[run] jede Folge
    }
value-spaces = { $value ->
        [kings] nehmen nur Könige
        [none] bleiben leer
       *[any] nehmen jede Karte
    }
value-stock = { $value ->
        [draw-one] eine Karte ziehen
        [draw-three] drei Karten ziehen
        [columns] gibt auf die Spalten
        [filled-columns] gibt, wenn keine leer ist
       *[none] keiner
    }
value-passes = { $value ->
        [unlimited] unbegrenzt
       *[other] { $value }
    }
value-foundations = { $value ->
        [aces-dealt] die Asse liegen schon
        [first-card] ab der ersten Karte
        [whole-suits] nur ganze Farben
       *[aces] vom Ass an
    }
value-take-back = { $value ->
        [yes] dürfen zurück
       *[no] bleiben liegen
    }
fault-rules-too-few-cards = für { $rows } ganze Reihen reichen die Karten nicht; möglich sind höchstens { $most }
fault-rules-left-over = beim Geben bleiben Karten übrig ({ $count }); wähle einen Talon, mehr Reihen oder für jede eine Zelle
fault-rules-empty-stock = für den Talon bleibt keine Karte; gib weniger Reihen oder verzichte auf den Talon
fault-rules-no-suit-runs = mit Rot und Schwarz im Wechsel entsteht keine Folge einer Farbe
fault-rules-stock-blocked = eine Spalte, die leer bleibt, würde den Talon für immer sperren
fault-rules-take-back = Karten dürfen nur von Zielstapeln zurück, die mit dem Ass beginnen
fault-line-absent = sie enthält keine Regeln
fault-line-cut = die Zeile ist unvollständig, „{ $key }“ fehlt
notice-bad-patience = Diese Patience lässt sich nicht spielen: { $fault }.
own-start = Vorlage
own-changed = Geänderte Regeln
own-name = Name
own-name-hint = um sie zu behalten
own-play-heading = Der Ablauf
own-picture = Eine Auslage nach diesen Regeln
own-measuring = Cardroom prüft, wie oft sie aufgeht…
own-share = Etwa { $percent } % der Verteilungen sind lösbar
own-share-between = Etwa { $least } bis { $most } % der Verteilungen sind lösbar
own-counts = Mit Blick auf alle Karten schaffte der Löser { $won } von { $count } Verteilungen. Unlösbar: { $lost }. Offen: { $undecided }.
own-play = Spielen
own-keep = Behalten
own-replace = Gleichnamige ersetzen
own-copy = Als Zeile kopieren
own-copied = Kopiert, zum Weitergeben
own-remove = Aus meinen Spielen entfernen
own-last-played = Wie zuletzt gespielt
rules-of-own = Dies sind die Regeln, die du gewählt hast; ändern kannst du sie unter Spiel › Regeln ändern. Gib einer Patience einen Namen, um sie zu behalten. „Als Zeile kopieren“ ergibt eine Zeile, die andere in Cardroom einfügen können. Es läuft immer nur eine eigene Partie.
rules-aim-up = Bring alle { $count } Karten auf die Zielstapel.
rules-aim-suits = Bilde { $count } Folgen vom König bis zum Ass, jede in einer Farbe.
rules-deal = Die Auslage
rules-decks = { $count ->
        [one] Gespielt wird mit einem Kartenspiel.
       *[other] Gespielt wird mit { $count } Kartenspielen.
    }
rules-even-columns = Jede der { $columns } Spalten beginnt mit { $count ->
        [one] einer Karte.
       *[other] { $count } Karten.
    }
rules-uneven-columns = Die { $columns } Spalten beginnen mit { $least } bis { $most } Karten.
rules-hidden = { $count ->
        [0] Sie alle liegen offen.
        [one] Eine Karte liegt verdeckt und wird umgedreht, sobald sie frei ist.
       *[other] Insgesamt { $count } liegen verdeckt und werden umgedreht, sobald sie frei sind.
    }
rules-reserve = Karten in der Reserve: { $count }. Die oberste ist spielbar.
rules-first-card = Eine Karte kommt gleich auf einen Zielstapel.
rules-aces-dealt = Die Asse sind nicht darunter.
rules-rest-in-cells = { $count ->
        [one] Die letzte Karte kommt in eine Zelle.
       *[other] Die letzten { $count } kommen in die Zellen.
    }
rules-rest-in-stock = { $count ->
        [one] Die letzte Karte bildet den Talon.
       *[other] Die übrigen { $count } bilden den Talon.
    }
rules-building = Anlegen
rules-build = { $value ->
        [in-suit] In den Spalten passt eine Karte auf die nächsthöhere ihrer Farbe.
        [any-suit] In den Spalten passt eine Karte auf den nächsthöheren Wert jeder Farbe.
       *[alternating] In den Spalten passt eine rote Karte auf die nächsthöhere schwarze und umgekehrt.
    }
rules-build-round = Die Werte gehen im Kreis, ein König passt also auf ein Ass.
rules-spaces = { $value ->
        [kings] In eine leere Spalte darf nur ein König.
        [none] In eine leere Spalte darf keine Karte gelegt werden.
       *[any] In eine leere Spalte darf jede Karte.
    }
rules-spaces-after-reserve = Eine leere Spalte füllt sich sofort aus der Reserve. Ist diese aufgebraucht, gilt: { $then }
rules-moving = Was sich bewegen lässt
rules-lift = { $value ->
        [one-card] Nur die letzte Karte einer Spalte lässt sich bewegen.
        [by-single-moves] Eine geordnete Folge lässt sich im Ganzen bewegen, wenn Platz wäre, sie Karte für Karte umzulegen.
        [suit-run] Eine Folge lässt sich nur im Ganzen bewegen, wenn sie aus einer Farbe besteht.
        [anything] Jede offene Karte lässt sich bewegen und nimmt alles mit, was auf ihr liegt, geordnet oder nicht.
       *[run] Eine geordnete Folge lässt sich im Ganzen bewegen, ebenso ihr unteres Stück.
    }
rules-room-both = Zähle die freien Zellen, nimm eins dazu und verdopple das Ergebnis für jede leere Spalte außer der, in die du legst.
rules-room-cells = Der Platz reicht für eine Karte mehr, als Zellen frei sind.
rules-room-columns = Der Platz reicht für eine Karte, und jede leere Spalte außer der, in die du legst, verdoppelt diese Zahl.
rules-foundations = Die Zielstapel
rules-up = { $value ->
        [aces-dealt] Die Asse liegen von Anfang an auf den Zielstapeln, und jeder steigt in seiner Farbe bis zum König.
        [first-card] Die erste Karte eröffnet einen Zielstapel, und mit ihrem Wert beginnen auch die anderen. Jeder steigt in seiner Farbe, auf den König folgt das Ass.
        [whole-suits] Einzelne Karten kommen nicht auf die Zielstapel. Eine Farbe geht von selbst vom Tisch, sobald sie am Ende einer Spalte vom König bis zum Ass reicht.
       *[aces] Jeder Zielstapel beginnt mit einem Ass und steigt in dessen Farbe bis zum König.
    }
rules-takes-back = Die oberste Karte eines Zielstapels darf in eine Spalte zurück.
rules-stays-up = Was auf einem Zielstapel liegt, bleibt dort.
rules-cells = Die Zellen
rules-cells-hold = { $count ->
        [one] In der Zelle kannst du eine beliebige Karte parken, bis du Platz für sie hast.
       *[other] In jeder der { $count } Zellen kannst du eine beliebige Karte parken, bis du Platz für sie hast.
    }
rules-stock = Der Talon
rules-draw = Ein Klick auf den Talon legt { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    } auf die Ablage, deren oberste Karte spielbar ist.
rules-passes = { $count ->
        [0] Ist der Talon leer, darfst du die Ablage umdrehen, sooft du willst.
        [one] Es gibt nur einen Durchgang.
       *[other] Ist der Talon leer, darfst du die Ablage umdrehen, für insgesamt { $count } Durchgänge.
    }
rules-deal-row = Ein Klick auf den Talon gibt von links auf jede Spalte eine Karte, solange die Karten reichen.
rules-deal-filled = Fülle vorher alle leeren Spalten, sofern dafür genug Karten da sind.
rules-deal-any-time = Geben darfst du jederzeit.
