# The games' own messages.

### Five Crowns

crowns = Five Crowns
crowns-blurb = Rommé in fünf Farben gegen den Computer, jede Runde mit neuem Joker.

## Options

crowns-person = Person
crowns-easy = Leicht
    .lower = leicht
crowns-normal = Normal
    .lower = normal
crowns-hard = Schwer
    .lower = schwer
crowns-computer = Computer ({ FORM($level, "lower") })
crowns-computers = Computer ({ FORM($level, "lower") })
crowns-people = { $people } Personen
crowns-people-and = { $people ->
        [0] { $computers }
        [one] Gegen { $computers }
       *[other] { $people } Personen und { $computers }
    }
crowns-alike-computers = { $count } Computer ({ FORM($level, "lower") })
crowns-mixed-computers = { $count } Computer (bis { FORM($level, "lower") })
crowns-one-round = eine Runde mit { $size } Karten
crowns-hands = { $first } bis { $last } Karten

## Moves and refusals

crowns-why-melded = deine Hand ist schon fertig, vor dem Ausmachen ist also jede Karte recht
crowns-why-wild = die Karte ist Joker und passt in jede Kombination
crowns-why-lowers = das senkt deine Strafpunkte von { $before } auf { $after }
crowns-why-promising = die Karte passt zu deiner Hand
crowns-why-unhelpful = { FORM($card, "nom") } würde deine Strafpunkte nicht senken
crowns-why-may-do-better = { FORM($card, "nom") } würde nur { $saving ->
        [one] 1 Punkt
       *[other] { $saving } Punkte
    } sparen; der Talon bringt vielleicht mehr
crowns-why-out = alles andere lässt sich auslegen
crowns-why-last-turn = so bleiben die wenigsten Strafpunkte, nämlich { $after }
crowns-why-loose = die Karte passt in keine Kombination und kostet { $points } Punkte
crowns-why-keeps-promise = der Rest hat die beste Aussicht auf Kombinationen, bei vorerst { $after } Strafpunkten
crowns-why-scored = diese Runde ist abgerechnet
crowns-move-take = von der Ablage nehmen
crowns-move-discard = { FORM($card, "acc") } abwerfen
crowns-move-out = { FORM($card, "acc") } abwerfen und ausmachen
crowns-move-next = die nächste Runde beginnen
crowns-draw-first = nimm zuerst eine Karte vom Talon oder von der Ablage
crowns-discard-first = du hast schon gezogen, wirf jetzt eine Karte ab
crowns-not-in-hand = { FORM($card, "nom") } ist nicht auf der Hand
crowns-does-not-meld = zum Ausmachen müssen alle anderen Karten Sätze und Folgen bilden
crowns-someone-is-out = es hat schon jemand ausgemacht
crowns-round-goes-on = die Runde ist noch nicht zu Ende
crowns-round-is-over = die Runde ist zu Ende

## Faults in what was typed

crowns-not-a-seat = ein Platz ist person, easy, normal oder hard, nicht „{ $word }“
crowns-seat-count = es gibt 2 bis 7 Plätze, mit + verbunden, nicht { $count }
crowns-not-a-size = eine Handgröße ist 3 bis 13, nicht „{ $word }“
crowns-hands-shrink = die Hände wachsen, können also nicht von { $first } bis { $last } gehen
crowns-hand-length = eine Hand hat 1 bis 14 Karten, nicht { $count }
crowns-foreign-card = { $card } ist keine Karte von Five Crowns; dort gibt es 3 bis König und Joker
crowns-too-many = { $card } kommt { $times }-mal vor, im Spiel aber nur { $printed }-mal
crowns-not-a-phase = phase ist draw, discard oder scored
crowns-wrong-hand-length = h{ $seat } hat { $found ->
        [one] 1 Karte
       *[other] { $found } Karten
    } statt { $expected }
crowns-taken-not-held = { $card } ist nicht in h{ $seat }
crowns-sheet-length = bisher { $scored ->
        [one] ist 1 Runde
       *[other] sind { $scored } Runden
    } abgerechnet, nicht { $found }
crowns-no-discard = die Ablage kann zwischen zwei Zügen nicht leer sein
crowns-wrong-phase = eine Runde wird genau dann abgerechnet, wenn wieder der Platz dran ist, der ausgemacht hat
crowns-out-without-melds = h{ $seat } lässt sich nicht ganz auslegen, kann also nicht ausgemacht haben

## The table

crowns-stock = Talon · { $count }
crowns-discards = Ablage
crowns-round = Runde { $round } von { $rounds }
crowns-wilds = { FORM($rank, "plural") } sind Joker
crowns-jokers-too = neben den echten
crowns-placed = { $place }. { $name }
crowns-lead = Vorhand
crowns-new = neu
crowns-hidden = Deine Karten sind verdeckt
crowns-cover-gone-out = { $name } { FORM($name, "person") ->
        [second-person] hast
       *[other] hat
    } ausgemacht, dies ist also der letzte Zug.
crowns-gap = Lücke
crowns-hide = Verdecken
crowns-scores = Punkte
crowns-sheet-leading = ★ { $total }
crowns-speech-gap = Vor der ausgewählten Karte eine Lücke öffnen oder schließen
crowns-short-penalty = Hand: { $points }
refusal-strict-table = an diesem Tisch gibt es weder Rückgängig noch Tipps
refusal-others-turn = bei mehreren Personen legt „Rückgängig“ nur eine Karte zurück, die du gerade von der Ablage genommen hast
crowns-penalty = Strafpunkte: { $points }
crowns-drew = zog eine Karte
crowns-took = nahm { FORM($card, "acc") }
crowns-threw = warf { FORM($card, "acc") } ab
crowns-out-with = aus mit { FORM($card, "dat") }
crowns-went-out = ausgemacht
crowns-has-gone-out = { $name } { FORM($name, "person") ->
        [second-person] hast
       *[other] hat
    } ausgemacht!
crowns-points = { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
crowns-pass-to = Weiter an { FORM($name, "acc") }
crowns-can-go-out = Du kannst ausmachen
crowns-by-discarding = wirf dazu { FORM($card, "acc") } ab
crowns-your-turn = Du bist dran
crowns-your-last-turn = Dein letzter Zug
crowns-turn-of = { $name } ist dran
crowns-last-turn-of = Letzter Zug für { $name }
crowns-draw-or-take = Zieh von Talon oder Ablage
crowns-discard-a-card = Wirf eine Karte ab
crowns-melds = Kombis
crowns-rank = Wert
crowns-suit = Farbe
crowns-go-out = Ausmachen
crowns-next-round = Nächste Runde
crowns-reveal = Karten zeigen
crowns-score-sheet = Punktetabelle
crowns-sheet-hand = Hand
crowns-sheet-total = Summe
crowns-you-win = Du gewinnst!
crowns-wins = { $name } gewinnt
crowns-tie = Gleichstand: { $names }

## For a screen reader

crowns-speech-wild = { $card }, gilt als Joker
crowns-speech-stock = Talon, { $cards }
crowns-speech-discards = Ablage, { $top }
crowns-speech-in-hand = { $card }, auf der Hand
crowns-speech-selected = { $card }, auf der Hand, ausgewählt
crowns-speech-melds = Nach Kombinationen sortieren
crowns-speech-rank = Nach Wert sortieren
crowns-speech-suit = Nach Farbe sortieren
crowns-speech-reveal = Weiter an { FORM($name, "acc") }, dann Karten zeigen
crowns-speech-seat = { $name }, Summe { $total }, { $state }
crowns-speech-scored = { $result }: { $cards }
crowns-said-drew = { $name } { FORM($name, "person") ->
        [second-person] hast
       *[other] hat
    } { FORM($card, "acc") } gezogen
crowns-said-drew-unseen = { $name } { FORM($name, "person") ->
        [second-person] hast
       *[other] hat
    } eine Karte gezogen
crowns-said-took = { $name } { FORM($name, "person") ->
        [second-person] hast
       *[other] hat
    } { FORM($card, "acc") } genommen
crowns-said-threw = { $name } { FORM($name, "person") ->
        [second-person] hast
       *[other] hat
    } { FORM($card, "acc") } abgeworfen
crowns-said-out = { $name } { FORM($name, "person") ->
        [second-person] hast
       *[other] hat
    } mit { FORM($card, "dat") } ausgemacht; alle anderen haben noch einen Zug
crowns-said-round = Runde { $round }, { $wild }
crowns-said-round-over = { $deed }. Die Runde ist zu Ende
crowns-said-game-over = { $deed }. { $winners }

## Ways to play

setup-title = Spielarten
setup-other-ways = Weitere Spielarten
setup-solitaire = Patience
setup-together = Gemeinsam, übers Netz
setup-pad = Spielblock für echte Karten
setup-strict = Ohne Rückgängig und Tipps
setup-rounds = Runden
setup-seats = Plätze
setup-standard = Standard (11)
setup-simplified = Verkürzt (4)
setup-single = Eine Runde
setup-custom = Eigene
setup-cards = Karten pro Hand
setup-first = Karten in der ersten Runde
setup-last = Karten in der letzten Runde
setup-seat = Platz { $number }

## Score a Hand

score-hand-title = Five-Crowns-Hand auswerten
score-hand-cards = Karten
score-hand-example = 5H QS W 10R   (J Bube, Q Dame, S Pik, C Kreuz, D Karo, R Stern, W Joker)
score-hand-wild = Joker
score-hand-by-size = Nach Kartenzahl
score-hand-clear = Leeren
score-hand-no-round = in keiner Runde gibt es { $count ->
        [one] nur 1 Karte
       *[other] { $count } Karten
    }; wähle oben, welcher Wert Joker ist
score-hand-all-meld = { $points } Strafpunkte: Alles lässt sich auslegen
score-hand-left = { $points } Strafpunkte: { $cards } übrig

crowns-aim = Ordne deine ganze Hand vor den anderen zu Sätzen und Folgen; die niedrigste Summe gewinnt.
crowns-lesson-stock = Nimm zu Beginn deines Zuges die oberste Karte vom Talon oder von der Ablage.
crowns-lesson-build = Wirf zum Schluss eine Karte ab. Sammle mindestens drei Karten eines Werts oder einer Farbe in Folge; Joker ersetzen jede Karte.
crowns-lesson-up = Kannst du den ganzen Rest auslegen, mach aus. Die anderen haben noch einen Zug; was sie nicht auslegen können, gibt Strafpunkte.

## The score pad

pad-title = Spielblock
pad-score-hand = Hand auswerten
pad-cell = { $name }, { $size }er-Runde
pad-enter = { $points } für { $name } eintragen, { $size }er-Runde
pad-add = Neuer Spieler
pad-remove = Letzten entfernen
pad-new-game = Neu beginnen
pad-clear-question = Alle Punkte löschen? Die Namen bleiben.
pad-clear-finished = Punkte löschen? Die Partie bleibt in der Statistik der Personen.

### Five Crowns Solitaire

solitaire = Five-Crowns-Patience
solitaire-short = Crowns-Patience
solitaire-blurb = Elf Hände sollen aufgehen, und du hast 28 Karten dafür.
solitaire-aim = Ordne alle elf Hände zu Sätzen und Folgen, bevor die 28 Karten des Talons aufgebraucht sind. In jeder Hand ist ein anderer Wert Joker.
solitaire-lesson-build = Klicke auf eine Hand, um ihr die gezogene Karte zu geben. Eine Karte ist Joker, wo ihr Wert der Kartenzahl entspricht; echte Joker gelten überall.
solitaire-lesson-discard = Klicke jetzt auf die Karte, die diese Hand am ehesten entbehren kann. Geht eine Hand ganz auf, ist sie fertig.
solitaire-lesson-up = Hilft die Karte keiner Hand, klicke auf die Ablage, um sie abzuwerfen.
solitaire-in-play = Gezogen
solitaire-open = Joker: { $rank } · { $points } Punkte
solitaire-closed = Joker: { $rank } · ✓ fertig
solitaire-discard-one = Joker: { $rank } · wirf ab
solitaire-closed-hands = Fertig
solitaire-hand-is-closed = diese Hand ist fertig
solitaire-add-first = gib die gezogene Karte zuerst einer Hand
solitaire-discard-first = wirf aus der Hand ab, die die Karte bekommen hat
solitaire-play-first = gib die gezogene Karte einer Hand oder wirf sie ab
solitaire-wrong-sizes = passt nicht: h3 bis h13 enthalten 3 bis 13 Karten, und eine weitere darf in einer Hand oder auf der Ablage liegen
solitaire-why-pass = keine Hand braucht die Karte
solitaire-why-closes = macht die Hand fertig
solitaire-why-short = { $count ->
        [one] dann fehlt dieser Hand nur noch 1 Karte
       *[other] dann fehlen dieser Hand noch { $count } Karten
    }
solitaire-why-cheaper = senkt die Strafpunkte dieser Hand auf { $points }

### Forty Thieves

forty-thieves = Vierzig Räuber
forty-thieves-blurb = Zwei Kartenspiele, Anlegen in Farbe, ein Durchgang. Schwer zu gewinnen.
forty-thieves-in-suit = eine Karte passt nur auf die nächsthöhere derselben Farbe

forty-thieves-aim = Bring beide Kartenspiele vom Ass bis zum König auf die acht Zielstapel, in nur einem Durchgang durch den Talon.
forty-thieves-lesson-build = Lege absteigend in derselben Farbe an. Eine Folge lässt sich nur bewegen, wenn die leeren Spalten dafür reichen.
forty-thieves-lesson-stock = Klicke auf den Talon, um eine Karte zu ziehen. Die Ablage wird nie umgedreht.
forty-thieves-lesson-empty-column = In eine leere Spalte darf jede Karte, und leere Spalten entscheiden dieses Spiel.

### FreeCell

freecell = FreeCell
freecell-blurb = Alle Karten liegen offen, und fast jede Verteilung ist lösbar.
freecell-number = Microsoft-Spiel
freecell-4 = Vier Zellen
freecell-3 = Drei Zellen
freecell-2 = Zwei Zellen
freecell-1 = Eine Zelle

freecell-aim = Bring alle 52 Karten vom Ass bis zum König auf die Zielstapel. In vier freien Zellen kannst du Karten parken.
freecell-lesson-cell = In eine freie Zelle passt eine beliebige Karte. Je mehr Zellen frei sind, desto längere Folgen kannst du bewegen.

### Frustration

frustration = Frustration
frustration-blurb = Schiebe Karten in vier Lücken und ordne die Farben in wenigen Runden.
frustration-victory = Alles geordnet!
frustration-perfect-deals = Verteilungen für 480 Punkte
frustration-next-round = Nächste Runde
frustration-start-round = die nächste Runde beginnen
frustration-round = Runde
frustration-worth = Punkte je Karte
frustration-excellent = ausgezeichnet
frustration-very-good = sehr gut
frustration-fair = ordentlich
frustration-poor = schwach

frustration-to-win = um alle 48 einzuordnen:
frustration-second-best = um möglichst viele Karten einzuordnen:
frustration-winnable = In dieser Runde lassen sich noch alle 48 Karten einordnen.
frustration-lost = In dieser Runde lassen sich nicht alle 48 Karten einordnen.
frustration-briefly-winnable = in dieser Runde
frustration-briefly-lost = weitere Runde

frustration-no-gap = eine Karte darf nur in eine Lücke
frustration-needs-two = nur eine 2 eröffnet eine Reihe
frustration-dead-gap = auf einen König oder eine Lücke kann nichts folgen
frustration-wrong-card = in eine Lücke passt nur die Karte, die in derselben Farbe auf die Karte links davon folgt
frustration-still-moves = die nächste Runde beginnt erst, wenn keine Karte mehr spielbar ist
frustration-worth-count = r{ $row } hat { $placed ->
        [one] 1 eingeordnete Karte
       *[other] { $placed } eingeordnete Karten
    }, nicht { $found }

frustration-aim = Schiebe Karten in die Lücken, bis jede Reihe eine Farbe von der 2 bis zum König zeigt, in möglichst wenigen Runden.
frustration-lesson-build = In eine Lücke passt die Karte, die in derselben Farbe auf die Karte links davon folgt. Am Anfang einer Reihe passt jede 2.
frustration-lesson-stock = Geht nichts mehr, mischt „Nächste Runde“ die Karten, die noch nicht eingeordnet sind.

### Golf

golf = Golf
golf-blurb = Spiel die Spalten auf die Ablage, auf- oder abwärts. Je weniger Punkte, desto besser.
golf-queen = Dame passt auf König
golf-stop = Nichts passt auf König
golf-wrap = König und Ass sind Nachbarn
golf-king-stops = auf einen König passt nichts, zieh also vom Talon
golf-last-card-only = nur die letzte Karte einer Spalte lässt sich spielen

golf-aim = Räume die sieben Spalten ab, indem du Karten spielst, die um eins höher oder niedriger sind als die oberste der Ablage.
golf-lesson-build = Klicke auf die letzte Karte einer Spalte, wenn sie um eins höher oder niedriger ist als die der Ablage. Die Farbe ist egal.

### Irmingard

irmingard = Irmingard
irmingard-blurb = Zwei Kartenspiele und ein Talon, der alle Spalten auf einmal zudeckt.
irmingard-hit-me =
    Geben
    noch { $deals }×
irmingard-move-hit-me = Geben

irmingard-aim = Bring beide Kartenspiele vom Ass bis zum König auf die acht Zielstapel, während der Talon deine Spalten immer wieder zudeckt.
irmingard-lesson-stock = „Geben“ legt auf jede Spalte eine Karte, ob sie passt oder nicht. Räum also vorher auf.

### Kabufuda

kabufuda = Kabufuda
kabufuda-blurb = Sammle je vier Gleiche; jeder fertige Stapel öffnet eine Zelle.
kabufuda-not-a-run = nur gleiche Karten lassen sich zusammen bewegen
kabufuda-easy = Leicht
kabufuda-normal = Normal
kabufuda-hard = Schwer
kabufuda-expert = Experte
kabufuda-expert-wins = Siege als Experte
kabufuda-stacks = Stapel
kabufuda-locked = diese Zelle öffnet sich, wenn ein weiterer Stapel fertig ist
kabufuda-one-or-four = in eine freie Zelle passen eine Karte oder vier gleiche
kabufuda-other-three = zu einer Karte in einer Zelle passen nur die anderen drei, alle auf einmal
kabufuda-not-equal = eine Karte passt nur auf eine gleiche
kabufuda-card-in-locked-cell = enthält eine Karte, ist auf dieser Stufe aber noch gesperrt

kabufuda-aim = Sammle die vier Karten jeder Zahl auf einem Stapel, zehn Stapel insgesamt.
kabufuda-lesson-build = Eine Karte passt nur auf eine gleiche, und gleiche Karten lassen sich zusammen bewegen.
kabufuda-lesson-cell = In eine Zelle passen eine Karte oder vier gleiche. Jeder fertige Stapel öffnet eine weitere Zelle.
kabufuda-lesson-empty-column = In eine leere Spalte darf alles. Liegen dort vier gleiche Karten allein, ist der Stapel fertig.

### Klondike

klondike = Klondike
klondike-blurb = Der Klassiker: Rot und Schwarz im Wechsel anlegen, vom Ass an aufbauen.
klondike-draw-1 = 1 Karte
klondike-draw-3 = 3 Karten
klondike-daily-draw-3 = Klondike, 3 Karten
klondike-scoring-standard = Standardwertung
klondike-scoring-vegas = Vegas-Wertung
klondike-scoring-none = Ohne Wertung
klondike-bank = Vegas-Konto

klondike-aim = Bring alle 52 Karten vom Ass bis zum König auf die vier Zielstapel und decke dabei die verdeckten Karten auf.
klondike-lesson-stock = Klicke auf den Talon, um Karten zu ziehen. Die oberste Karte der Ablage ist spielbar.

### Pasyans

pasyans = Pasyans (ПАСЬЯНС)
pasyans-short = Pasyans
pasyans-blurb = 36 Karten, eine Zelle: Ordne die Zahlen, sammle die Bilder.
pasyans-not-a-run = zusammen bewegen sich nur Zahlen, absteigend und abwechselnd rot und schwarz, oder Bilder einer Farbe
pasyans-faces-by-suit = ein Bild passt nur auf ein Bild derselben Farbe
pasyans-numbers-apart = Zahlen und Bilder liegen nie aufeinander

pasyans-aim = Bilde vier Folgen von der 10 bis zur 6 und vier Stapel aus Bildern je einer Farbe. Т ist das Ass, К der König, Д die Dame und В der Bube.
pasyans-lesson-build = Zahlen legst du absteigend an, abwechselnd rot und schwarz. Bilder, auch das Ass, passen in jeder Reihenfolge auf Bilder ihrer Farbe.
pasyans-lesson-cell = In die einzige Zelle passt eine beliebige Karte.
pasyans-lesson-empty-column = In eine leere Spalte darf alles. Liegen die vier Bilder einer Farbe allein in einer Spalte, ist der Stapel fertig.

### Pyramid

pyramid = Pyramide
pyramid-blurb = Nimm Paare weg, die 13 ergeben, bis die Pyramide abgetragen ist.
pyramid-goal-pyramid = Pyramide abräumen
pyramid-goal-all = Alle Karten abräumen
pyramid-needs-13 = zwei Karten sind nur dann ein Paar, wenn sie zusammen 13 ergeben
pyramid-only-king = nur ein König geht allein vom Tisch
pyramid-is-a-pair = ein Paar wird mit Pluszeichen geschrieben, etwa p22+p23

pyramid-aim = Trage die Pyramide ab: Nimm je zwei freie Karten weg, die zusammen 13 ergeben. Bube zählt 11, Dame 12, ein König geht allein.
pyramid-lesson-build = Wähle zwei frei liegende Karten, die 13 ergeben. Ein Ass zählt 1, ein Bube 11 und eine Dame 12.
pyramid-lesson-up = Ein König zählt schon 13 und geht allein vom Tisch.
pyramid-lesson-stock = Auch die obersten Karten von Talon und Ablage können Paare bilden. Klicke auf den Talon für die nächste Karte.

### Shenzhen

shenzhen = Shenzhen
shenzhen-blurb = Ein Denkspiel mit drei Farben, drei Zellen und zwölf Drachen.
shenzhen-not-a-run = nur Zahlen lassen sich zusammen bewegen: lückenlos abwärts, jede in einer anderen Farbe als die vorige
shenzhen-collect = Die { FORM($colour, "stem") }en Drachen einsammeln
shenzhen-wrong-number = eine Zahl passt auf die nächsthöhere einer anderen Farbe
shenzhen-dragons-apart = Drachen passen auf nichts, und nichts passt auf sie
shenzhen-dragons-covered = erst müssen alle vier dieser Drachen frei liegen
shenzhen-no-cell = die Drachen brauchen eine Zelle, die frei ist oder einen von ihnen enthält
shenzhen-only-flower = nimmt nur die Blume auf

shenzhen-aim = Räume den Tisch ab: Bring die Zahlen von 1 bis 9 auf die Zielstapel und sammle jede Drachenart in einer Zelle.
shenzhen-lesson-build = Eine Zahl passt auf die nächsthöhere jeder anderen Farbe.
shenzhen-lesson-up = Jeder Zielstapel steigt in einer Farbe von 1 bis 9.
shenzhen-lesson-cell = In eine Zelle passt eine beliebige Karte, auch ein Drache.
shenzhen-lesson-collect = Liegen alle vier Drachen einer Art frei, sammelt ihr Knopf sie ein und belegt damit für immer eine Zelle.

### Spider

spider = Spider
spider-blurb = Zwei Kartenspiele in zehn Spalten. Ordne jede Farbe vom König bis zum Ass.
spider-1 = Eine Farbe
spider-2 = Zwei Farben
spider-4 = Vier Farben
spider-daily-2 = Spider, zwei Farben
spider-daily-4 = Spider, vier Farben
spider-deals-left = { $count ->
        [0] Talon leer
       *[other] Noch { $count }× geben
    }
spider-next-higher = eine Karte passt nur auf den nächsthöheren Wert

spider-aim = Bilde acht Folgen vom König bis zum Ass in je einer Farbe; jede vollständige Folge geht vom Tisch.
spider-lesson-build = Eine Karte passt auf den nächsthöheren Wert jeder Farbe, aber nur eine Folge in einer Farbe lässt sich zusammen bewegen.
spider-lesson-stock = Der Talon gibt auf jede Spalte eine Karte. Dabei darf keine Spalte leer sein.

### TriPeaks

tripeaks = TriPeaks
tripeaks-blurb = Räume drei Gipfel ab, eins höher oder niedriger. Lange Serien lohnen sich.
tripeaks-streak = Serie
tripeaks-streak-of = Serie: { $count } · { $points }
tripeaks-next-pays = Nächste Karte bringt { $points }

tripeaks-aim = Räume die drei Gipfel ab, indem du Karten spielst, die um eins höher oder niedriger sind als die oberste der Ablage.
tripeaks-lesson-build = Klicke auf eine frei liegende Karte, die um eins höher oder niedriger ist als die der Ablage. König und Ass sind Nachbarn, und lange Serien bringen am meisten.

### Yukon

yukon = Yukon
yukon-blurb = Kein Talon. Jede offene Karte ist beweglich, samt allem, was auf ihr liegt.

yukon-aim = Bring alle 52 Karten vom Ass bis zum König auf die Zielstapel. Es gibt keinen Talon, und jede offene Karte lässt sich bewegen.
yukon-lesson-build = Eine Karte passt auf die nächsthöhere, Rot auf Schwarz oder umgekehrt, und nimmt alles mit, was auf ihr liegt, geordnet oder nicht.
