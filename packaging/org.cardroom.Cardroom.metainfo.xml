<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.cardroom.Cardroom</id>
  <name>Cardroom</name>
  <summary>24 patience games and Five Crowns</summary>
  <summary xml:lang="de">24 Patiencen und Five Crowns</summary>
  <summary xml:lang="es">24 solitarios y Five Crowns</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <developer id="org.cardroom">
    <name>The Cardroom developers</name>
  </developer>
  <description>
    <p>Cardroom has 24 patience games, among them Klondike, Spider, FreeCell, Pyramid, TriPeaks and Shenzhen. Ten of them are relatives of better known games, such as Canfield, Scorpion and Baker’s Game, and with Your Own Patience you choose the rules yourself. It also has Five Crowns, a rummy for two to seven people or computers.</p>
    <p xml:lang="de">Cardroom enthält 24 Patiencen, darunter Klondike, Spider, FreeCell, Pyramide, TriPeaks und Shenzhen. Zehn davon sind Verwandte bekannterer Spiele, etwa Canfield und Baker’s Game, und bei einer eigenen Patience bestimmst du die Regeln selbst. Dazu kommt Five Crowns, ein Rommé für zwei bis sieben Personen oder Computer.</p>
    <p xml:lang="es">Cardroom tiene 24 solitarios, entre ellos Klondike, Spider, Carta blanca, Pirámide, Tres picos y Shenzhen. Diez son variantes de juegos más conocidos, como Canfield o el Juego de Baker, y también puedes crear un solitario con tus propias reglas. Incluye además Five Crowns, un rummy para dos a siete personas o máquinas.</p>
    <ul>
      <li>Deals that can be won, and Daily Deals that earn stars and medals</li>
      <li xml:lang="de">Lösbare Verteilungen und Tagesspiele mit Sternen und Medaillen</li>
      <li xml:lang="es">Repartos que se pueden ganar, y repartos diarios con estrellas y medallas</li>
      <li>Hints that do not peek at hidden cards, and say why</li>
      <li xml:lang="de">Tipps, die nicht unter verdeckte Karten sehen und ihren Grund nennen</li>
      <li xml:lang="es">Pistas que no miran las cartas ocultas y explican el porqué</li>
      <li>A review that shows where a game was lost</li>
      <li xml:lang="de">Eine Analyse, die zeigt, wo eine Partie verloren ging</li>
      <li xml:lang="es">Un repaso que muestra dónde se perdió la partida</li>
      <li>Play with people far away by sending one invitation line, with no account or port forwarding</li>
      <li xml:lang="de">Gemeinsam spielen, auch aus der Ferne: Eine Zeile als Einladung genügt, ohne Konto oder Portfreigabe</li>
      <li xml:lang="es">Juega a distancia con solo enviar una línea de invitación, sin cuentas ni redirección de puertos</li>
      <li>Play by pointer, keyboard or screen reader, in English, German or Spanish</li>
      <li xml:lang="de">Mit Maus, Tastatur oder Screenreader, auf Englisch, Deutsch oder Spanisch</li>
      <li xml:lang="es">Con puntero, teclado o lector de pantalla, en inglés, alemán o español</li>
      <li>Every game is saved after each move</li>
      <li xml:lang="de">Jede Partie wird nach jedem Zug gespeichert</li>
      <li xml:lang="es">Cada partida se guarda tras cada jugada</li>
    </ul>
  </description>
  <launchable type="desktop-id">cardroom.desktop</launchable>
  <provides>
    <binary>cardroom</binary>
    <mediatype>x-scheme-handler/cardroom</mediatype>
  </provides>
  <languages>
    <lang percentage="100">de</lang>
    <lang percentage="100">en</lang>
    <lang percentage="100">es</lang>
  </languages>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-29"/>
  </releases>
</component>
