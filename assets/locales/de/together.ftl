# Playing together.

menu-together = Gemeinsam
menu-return = Zurück zu { $game }{ $count ->
        [0] {""}
       *[other] {" "}mit { $names }
    }
action-host = Tisch eröffnen…
action-join = Einem Tisch beitreten…
action-copy-invitation = Einladung kopieren
action-chat = Personen und Chat
action-leave = Tisch verlassen…
chooser-together = Gemeinsam spielen
statistics-solo = Allein
window-title-your-turn = Du bist dran – { $game } – Cardroom
table-mode = { $mode ->
       *[together] im Team
        [race] Rennen
        [seats] eigene Bildschirme
    }
table-title = { $game }, { $mode }
remark-invitation-copied = Die Einladung ist in der Zwischenablage.
remark-leave-first = Verlasse zuerst diesen Tisch, im Menü „Gemeinsam“.
refusal-too-soon = der Gastgeber hat deinen letzten Zug noch nicht bestätigt

## Hosting and joining

host-title = Tisch eröffnen
host-mode = Tisch
host-mode-note = { $mode ->
        [race] Zwei bis sieben Personen spielen dieselbe Verteilung, jede für sich. Wer sie zuerst löst, gewinnt.
       *[together] Zwei bis vier Personen spielen gleichzeitig mit denselben Karten und sehen die Mauszeiger der anderen.
    }
host-people = Personen
host-computers = Computer
host-secret-deal = Keine: geheim gemischt
host-where = Die anderen sind
host-at-home = Hier im Haus
host-elsewhere-choice = Woanders
host-more-ways = Weitere Wege
host-relay = Relay
host-relay-usual = Das nächste öffentliche
relay-note-public = Die Rechner finden sich über ein öffentliches Relay der Firma n0. Es sieht ihre Adressen und die Datenmenge, aber nie Karten, Namen oder Chat.
relay-note-own = Die Rechner finden sich über das Relay { $relay }. Wer es betreibt, sieht ihre Adressen und die Datenmenge, aber nie Karten, Namen oder Chat.
relay-bad = die Adresse eines Relays sieht aus wie https://relay.example.org
host-public = Portfreigabe
host-server = Ein Server
host-address = Adresse
host-loopback = { $address } (nur dieser Rechner)
host-list = Im Heimnetz anzeigen
host-here-note = Für Leute in deinem eigenen Netz oder VPN. Nichts geht über das Internet.
host-public-example = example.org:7457
host-public-note = Für Gäste von außerhalb. Dein Router muss diesen TCP-Port (ohne Angabe { $port }) an diesen Rechner weiterleiten.
host-server-note = Füge die Zeile ein, die „cardroom serve“ ausgibt. Sie bleibt fürs nächste Mal gespeichert.
host-choice = { $label }: { $chosen }
host-open = Eröffnen
join-title = Einem Tisch beitreten
join-name = Dein Name
join-needs-name = gib den Namen an, den die anderen sehen sollen
join-invitation = Einladung
join-paste-here = Hier einfügen
join-note = Der Gastgeber kann eine Einladung kopieren und dir schicken.
join-nearby = In deinem Heimnetz
join-look = Dort nach Tischen suchen
join-none-nearby = Bisher keine. Der Gastgeber muss „Im Heimnetz anzeigen“ ankreuzen.
join-listed = { $game }, { $mode }, mit { $name }
join-button = Beitreten
text-cut = Ausschneiden
text-copy = Kopieren
text-paste = Einfügen
text-select-all = Alles auswählen
change-game-title = Spiel wechseln
change-game-note = Alle bleiben sitzen, und die Einladung gilt weiter.
change-game-button = Für alle wechseln
change-game-alone = Allein spielen…
button-change-game = Spiel wechseln…
move-title = An den anderen Tisch wechseln?
move-text = Diese Einladung gilt für einen anderen Tisch. Dein Platz hier wartet im Menü „Gemeinsam“ auf dich.
move-text-host = Diese Einladung gilt für einen anderen Tisch. Hier bist du Gastgeber, also kann niemand spielen, bis du über das Menü „Gemeinsam“ zurückkehrst.
button-move = Wechseln
invitation-absent = eine Einladung beginnt mit cardroom://
invitation-address = eine Adresse ist ein Name oder eine Nummer; ein Port folgt nach einem Doppelpunkt
invitation-cut-short = die Einladung ist unvollständig; kopiere die ganze Zeile
invitation-ends-at-ampersand = die Einladung endet vor ihrem „&“; setze sie auf der Kommandozeile in Anführungszeichen, und kopiere sonst die ganze Zeile
notice-seated-elsewhere = Du bist schon an diesem Tisch, in einem anderen Cardroom-Fenster.
remark-at-this-table = Du bist schon an diesem Tisch.
notice-seat-damaged = Die Datei eines deiner Plätze ist beschädigt und bleibt als { $copy } erhalten. Um an den Tisch zurückzukehren, bitte den Gastgeber, deinen Platz freizugeben und die Einladung noch einmal zu schicken.
notice-table-unreadable = Der Tisch in { $path } ist nicht lesbar: { $fault }. Die Datei bleibt, wie sie ist, und wird bei jedem Öffnen des Tisches wieder versucht. Die Gäste behalten ihre Plätze.
fault-journal-start = die erste Zeile ist beschädigt oder stammt von einem neueren Cardroom
notice-table-mended = Die Datei eines Tisches für { $game } ist in Zeile { $line } beschädigt. Alles Lesbare ist wiederhergestellt. Die vorgefundene Datei bleibt als { $copy } erhalten.
notice-table-damaged = Die Datei dieses Tisches war beim Gastgeber beschädigt, daher fehlen vielleicht die letzten Züge. Es geht mit dem weiter, was lesbar war.
notice-bad-invitation = Du kannst diesem Tisch nicht beitreten: { $fault }.
notice-cannot-host = Der Tisch lässt sich nicht eröffnen: { $fault }.
launch-failed = Cardroom lässt sich nicht ausführen
launch-no-graphics = die Grafik dieses Rechners kann das Fenster nicht zeichnen. Installiere oder aktualisiere den Grafiktreiber; unter Linux genügt der Software-Renderer von Mesa. Das System meldet: { $fault }
launch-crashed = das Fenster ist abgestürzt. Deine Partien werden beim Spielen gespeichert, also starte Cardroom neu; scheitert es wieder, aktualisiere den Grafiktreiber. Die Ursache: { $fault }
notice-cannot-keep-seat = Dein Platz lässt sich nicht in { $path } vermerken: { $fault }. Wenn du Cardroom beendest, kannst du nicht an ihn zurückkehren.
host-elsewhere = ein anderes Cardroom mit demselben Ordner hat schon einen Tisch eröffnet
host-cannot-listen = die Adresse { $address } ist nicht nutzbar: { $fault }

## Before the deal

connecting-title = Verbinden…
connecting-text = Cardroom nimmt Verbindung zum Gastgeber auf.
returning-text = Das Cardroom des Gastgebers antwortet nicht und ist wohl geschlossen. Du bekommst deinen Platz, sobald es läuft.
not-open-title = Der Tisch ist noch nicht offen
first-title = Warten auf { $name }
first-text = Der Tisch von { $name } antwortet nicht; du bist wohl zuerst da. Du bekommst deinen Platz, sobald er offen ist.
no-relay-title = Keine Verbindung
outage-no-relay = Cardroom erreicht das Relay nicht. Vielleicht bist du offline, eine Firewall blockiert Cardroom, oder das Relay ist ausgefallen. Cardroom versucht es weiter.
outage-host-left = Der Gastgeber ist vorerst gegangen. Dein Platz bleibt reserviert, und es geht weiter, wenn der Tisch wieder offen ist.
outage-table-shut = Der Tisch von { $name } wurde vorerst angehalten. Dein Platz bleibt reserviert, und es geht weiter, wenn er wieder offen ist.
waiting-title = Warten auf Einlass
waiting-text = Frag den Gastgeber, ob sein Bildschirm dies zeigt:
lobby-title = Lobby
lobby-secret-deal = geheim gemischt
lobby-numbered-deal = Verteilung { $number }
lobby-invite = Schick die Einladung an alle, die mitspielen sollen.
lobby-can-start = Starte, wenn alle da sind.
lobby-waits-for = { $name } startet die Partie.
lobby-address = Der Tisch hat die Adresse { $address }.
lobby-start = Starten
lobby-add-seat = Platz dazu
lobby-add-computer = Computer dazu
lobby-drop-seat = Platz streichen
lobby-drop-computer = Computer streichen
reach-checking = Cardroom prüft, ob der Tisch von woanders erreichbar ist…
reach-online = Der Tisch ist von woanders erreichbar, und auch von hier.
reach-offline = Von woanders ist der Tisch gerade nicht erreichbar. Vielleicht bist du offline, eine Firewall blockiert Cardroom, oder das Relay ist ausgefallen. Cardroom versucht es weiter.
reach-home = Nur Leute in deinem eigenen Netz erreichen den Tisch, unter { $address }. Klappt das nicht, erlaube Cardroom in der Firewall dieses Rechners.
button-open-up = Für andere Orte öffnen…
open-up-title = Den Tisch für andere Orte öffnen?
open-up-text = Alle behalten ihren Platz. Kopiere die Einladung noch einmal für alle, die woanders wohnen.
knock-text = { $name } bittet um einen Platz. Lass die Person ein, wenn ihr Bildschirm dies zeigt:
knock-admit = Einlassen
knock-decline = Ablehnen
failure-title = Nicht verbunden
failure-damaged-title = Der Tisch lässt sich nicht öffnen
failure-unreachable = Unter { $address } antwortet niemand. Frag den Gastgeber, ob Cardroom läuft. Wohnst du woanders, muss er den Tisch für andere Orte öffnen und eine neue Einladung schicken. Im selben Haus blockiert vielleicht eine Firewall auf seinem Rechner Cardroom.
failure-certificate = Der Rechner unter { $address } hat nicht das Zertifikat, das die Einladung nennt, daher wurde ihm nichts gesendet. Bitte den Gastgeber um eine neue Einladung.
failure-servers-own = Das ist die Einladung eines Servers, nicht die eines Tisches. Mit ihr kannst du auf diesem Server einen Tisch eröffnen.
failure-full = Der Tisch ist voll. Bitte den Gastgeber um einen weiteren Platz, und versuch es erneut.
failure-closed = Der Tisch wurde geschlossen. Bitte den Gastgeber um eine neue Einladung.
failure-expired = Der Tisch ist verfallen, weil lange niemand da war. Bitte den Gastgeber um eine neue Einladung.
failure-no-such-table = Der Gastgeber kennt diesen Tisch nicht. Vielleicht wurde er längst geschlossen. Bitte ihn um eine neue Einladung.
failure-damaged = Der Gastgeber kann die Datei eines Tisches nicht lesen, vielleicht die von diesem. Alle Plätze bleiben erhalten. Ist die Datei repariert, kehre über das Menü „Gemeinsam“ zurück.
failure-older-knock = Das Cardroom des Gastgebers ist zu alt, um dich ohne Einladung sicher einzulassen. Bitte ihn um die Einladung oder um ein Update.
failure-removed = Der Gastgeber hat deinen Platz freigegeben. Um zurückzukommen, nutze die Einladung erneut und warte auf Einlass.
failure-declined = Der Gastgeber hat dich nicht eingelassen. Sprich mit ihm und versuch es erneut.
failure-displaced = Dein Platz wurde von einem anderen Fenster aus übernommen. Versuch es erneut, um ihn zurückzuholen.
failure-not-understood = Der Gastgeber hat etwas gesendet, das dieses Cardroom nicht versteht. Bringt beide auf dieselbe Version.
failure-other = { $reason }.

## At the table

people-title = Am Tisch
people-you = { $name } (du)
people-free = Freier Platz
people-host = Gastgeber
people-away = abwesend
people-ready = bereit
people-resigned = gab bei { $percent } % auf
button-back-to-table = Zurück zum Tisch
people-computer = Computer spielt
people-to-move = ist dran
people-remove = { $name } entfernen
people-stand-in = Computer einsetzen
people-idle = zieht nicht
people-watch = { $name } zusehen
tally-entry = { $name } { $wins }
tally-wins = Siege an diesem Tisch: { $entries }
tally-boards = Gemeinsam gewonnen: { $won } von { $played }
awaited-missing = Noch nicht da: { $names }
awaited-rematch = Die nächste Partie beginnt, wenn { $names } bereit { $count ->
        [one] ist.
       *[other] sind.
    }
watching-title = Du siehst { $name } zu
watching-text = Das sind die Karten, so wie sie gerade gespielt werden.
button-stop-watching = Nicht mehr zusehen
stood-in-title = Ein Computer spielt für dich
stood-in-text = Du kannst deine Karten jederzeit wieder übernehmen.
button-take-over = Bin wieder da
finishing-text = Du kannst deine Partie noch zu Ende spielen.
button-stop-here = Hier aufhören
remark-no-help-in-contest = wo man gegeneinander spielt, gibt es keine Tipps
refusal-just-dealt = es wurde gerade erst gegeben
people-progress = { $name }, { $percent } Prozent
chat-title = Chat
chat-hint = Schreib etwas…
chat-hint-typing = Esc: zurück zu den Karten
chat-unsent = Noch nicht gesendet: { $text }
news-chat-waits = Deine Nachricht ist noch nicht gesendet. Sie wird verschickt, sobald der Gastgeber erreichbar ist.
chat-name = { $name }:
crowns-waiting = Warten auf andere
reconnecting = Die Verbindung zum Gastgeber ist abgerissen. Dein Platz bleibt reserviert, und Cardroom versucht es weiter.
stalled = Die Partie stockt beim Gastgeber: { $reason }.
news-seated = Du sitzt am Tisch, gespielt wird { $game }.
news-waiting = Du wartest auf Einlass, mit dem Code { $code }.
news-joined = { $name } ist dazugekommen.
news-left = { $name } ist gegangen.
news-away = { $name } ist abwesend.
news-back = { $name } ist zurück.
news-stand-in = Ein Computer spielt für { $name }.
news-resigned = { $name } hat aufgegeben.
news-ready = { $name } ist bereit.
news-knock = { $name } bittet um einen Platz, mit dem Code { $code }.
news-countdown = Das Rennen beginnt in { $seconds ->
        [one] 1 Sekunde.
       *[other] { $seconds } Sekunden.
    }
news-undid = { $name } hat einen Zug rückgängig gemacht.
news-redid = { $name } hat einen Zug wiederholt.
news-dealt = { $name } hat gegeben.
news-just-dealt = { $name } hat gerade gegeben.
news-outlook = { $name } hat nach den Aussichten gefragt. { $answer }
news-switched = { $name } hat das Spiel gewechselt: { $game }, { $mode }.
ending-finished-too = Du hast deine Partie auch geschafft.
connecting-to = Cardroom nimmt Verbindung zu { $name } auf.
news-idle = { $name } hat schon länger nicht gezogen.
news-finished = { $name } ist auch fertig.
news-asked-hint = { $name } hat einen Tipp geholt.
news-asked-outlook = { $name } fragt, ob die Partie noch zu gewinnen ist.
news-repeated = { $name } hat dieselben Karten noch einmal gegeben.
news-reviews = { $name } sieht sich die Analyse an.
ending-undos = { $undos ->
        [0] ohne Rücknahme
        [one] 1 Rücknahme
       *[other] { $undos } Rücknahmen
    } · { $share }
speech-by = { $name }: { $what }
speech-table-dealt = Die Karten für { $game } sind gegeben
speech-table-over = Die Partie ist zu Ende. { $outcome }
ending-together = Ihr habt gemeinsam gewonnen!
ending-you-win = Du gewinnst das Rennen!
ending-wins = { $name } gewinnt das Rennen
ending-over = Das Rennen ist zu Ende
ending-time = nach { $time }
ending-place = { $place }. { $name }
ending-share = { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    } · { $percent } %
button-rematch = Noch eine Partie
button-leave = Verlassen…

leave-title = Den Tisch verlassen?
leave-text = Wenn du nur vorerst gehst, wartet dein Platz im Menü „Gemeinsam“ auf dich.
leave-text-host = Du bist Gastgeber, also kann niemand spielen, solange du weg bist. Wenn du nur vorerst gehst, wartet der Tisch im Menü „Gemeinsam“. Schließt du ihn, ist für alle Schluss.
button-leave-for-now = Vorerst gehen
button-give-up-seat = Platz aufgeben
button-close-table = Tisch schließen
button-stay = Bleiben
remove-title = Diesen Gast entfernen?
remove-text = { $name } verliert den Platz. Von da an lässt du jeden neuen Gast selbst ein.
button-remove = Entfernen
redeal-title = Neu geben?
redeal-text = Die laufende Partie endet für alle am Tisch, ohne Ergebnis.
deal-now-title = Geben, ohne zu warten?
deal-now-text = { $names } { $count ->
        [one] hat
       *[other] haben
    } noch nicht auf „Noch eine Partie“ geklickt.
repeat-for-all-text = Dieselben Karten werden für alle noch einmal gegeben. Die Uhr läuft weiter, und das Ergebnis erhält den Vermerk „neu begonnen“.
resign-title = Das Rennen aufgeben?
resign-text = Dein Fortschritt zählt weiter. Löst niemand die Verteilung, gewinnt, wer am weitesten gekommen ist.
end-race-title = Das Rennen für alle beenden?
end-race-text = Es gewinnt, wer am weitesten gekommen ist.
button-end-race = Rennen beenden

## What a host answers

denial-unreadable = die Nachricht ist nicht lesbar: { $detail }
denial-not-text = eine Nachricht ist JSON-Text, nicht binär
denial-guest-older = dein Cardroom spricht Protokoll { $found }, das des Gastgebers { $known }; du brauchst also ein Update
denial-host-older = dein Cardroom spricht Protokoll { $found }, das des Gastgebers { $known }; er braucht also ein Update
denial-not-seated = eröffne zuerst einen Tisch oder tritt einem bei
denial-already-seated = du hast schon einen Platz
denial-name = ein Name hat 1 bis { $most } Zeichen und kein Steuerzeichen
denial-chat = eine Chatzeile hat 1 bis { $most } Zeichen
denial-hosts-key = mit diesem Schlüssel lassen sich hier keine Tische eröffnen; nimm die Einladung des Servers
denial-tables-key = das ist die Einladung des Servers, zum Eröffnen von Tischen; füge sie unter „Tisch eröffnen“ ein
denial-too-many-tables = der Server hat keinen Platz für weitere Tische; versuch es später erneut
denial-mode = eine Patience spielt man im Team oder als Rennen, Five Crowns mit festen Plätzen
denial-first-seat = der erste Platz gehört dem Gastgeber, also muss dort eine Person sitzen
denial-gone = diesen Tisch gibt es nicht; vielleicht wurde er geschlossen
denial-closed = der Tisch wurde geschlossen
denial-expired = der Tisch ist verfallen, weil lange niemand da war
denial-damaged = die Datei eines Tisches ist nicht lesbar, vielleicht die von diesem; behalte deinen Platz und versuche es wieder, wenn sie repariert ist
denial-left = du hast den Tisch verlassen
denial-older-knock = dein Cardroom ist zu alt, um sicher um einen Platz zu bitten; aktualisiere es oder nimm die Einladung
denial-too-many-knocks = gerade haben zu viele um einen Platz gebeten; warte eine Minute oder nimm die Einladung
denial-full = der Tisch ist voll
denial-too-many-people = dieses Spiel hat Plätze für { $most }, und am Tisch sitzen mehr
denial-still-playing = das geht erst, wenn deine eigene Partie vorbei ist
denial-too-long-to-review = diese Partie hat zu viele Züge für eine Analyse
denial-race-begun = das Rennen hat begonnen; tritt bei, wenn es zu Ende ist
denial-removed = dieser Platz gehört dir nicht mehr
denial-declined = der Gastgeber hat dich nicht eingelassen
denial-displaced = dein Platz wurde über eine andere Verbindung übernommen
denial-opener-only = das kann nur der Gastgeber
denial-too-few = ein Rennen braucht mindestens zwei Personen
denial-seats-free = jeder Platz für eine Person muss besetzt sein oder an einen Computer gehen
denial-begun = die Partie hat schon begonnen
denial-not-begun = die Partie hat noch nicht begonnen
denial-not-at-this-table = das geht an einem solchen Tisch nicht
denial-present = diese Person ist anwesend
denial-resigned = du hast dieses Rennen aufgegeben
denial-already-ready = du bist schon bereit; die Runde beginnt, wenn alle es sind
denial-not-a-move = „{ $word }“ ist kein Zug
denial-overtaken = jemand anderes hat diese Karten zuerst bewegt
denial-worn = dieser Tisch hat seine Höchstzahl an Zügen erreicht; eröffne einen neuen
setup-computer = { $name } ({ FORM($level, "lower") })
