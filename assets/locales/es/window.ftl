# The menus, the status line, and the panels over the table.

window-title = { $game } – Cardroom

menu-game = Juego
menu-move = Jugada
menu-difficulty = Dificultad
menu-deck = Baraja
menu-view = Ver
menu-help = Ayuda
menu-files = Archivos y compartir
menu-more-help = Más ayuda

action-new-game = Nueva partida
action-repeat-game = Repetir partida
action-numbered-deal = Reparto numerado…
action-daily-deal = Reparto diario de hoy
action-calendar = Calendario…
action-next-daily = Siguiente reparto diario
action-read-pile = Leer el montón
action-read-ends = Leer las cartas superiores
action-copy-result = Copiar resultado
action-guided-deal = Reparto guiado
action-choose-game = Elegir un juego…
action-open = Abrir…
action-save-as = Guardar como…
action-copy-game = Copiar partida
action-paste-game = Pegar partida
action-statistics = Estadísticas
action-quit = Salir
action-undo = Deshacer
action-redo = Rehacer
action-hint = Pista
action-show-me = Demostración
action-can-i-win = ¿Aún puedo ganar?
action-where-lost = ¿Dónde perdí?
action-draw = Robar
action-send-up = Subir cartas sin riesgo
action-automatic-moves = Jugadas automáticas
action-pause = Pausa
action-set-up-table = Formas de jugar…
action-change-rules = Cambiar las reglas…
action-score-sheet = Marcador
action-score-pad = Anotador…
action-score-hand = Puntuar una mano…
action-decks = Barajas y tapetes…
action-show-pile-keys = Teclas de los montones
action-sound = Sonido
action-full-screen = Pantalla completa
action-zoom-in = Ampliar
action-zoom-out = Reducir
action-actual-size = Tamaño real
action-preferences = Preferencias…
action-rules = Reglas
action-keys = Manejo y teclas
action-help-on-hints = Pistas y repasos
action-help-on-together = Jugar en red
action-about = Acerca de Cardroom

key-ctrl = Ctrl
key-shift = Mayús
key-plus = Más
key-minus = Menos
key-comma = Coma

tool-games = Juegos
tool-new = Nueva
tool-repeat = Repetir
tool-tip = { $name } ({ $keys })

heading-draw = Cartas por robo
heading-passes = Vueltas al mazo
heading-scoring = Puntuación
heading-kings = Reyes
heading-suits = Palos
heading-cells = Celdas libres
heading-goal = Para ganar
heading-opponents = Rivales
heading-deals = Repartos

deals-any = Cualquier reparto
deals-winnable = Repartos ganables
deals-easy = Repartos fáciles
deals-medium = Repartos medios
deals-hard = Repartos difíciles

## The status line

status-title = { $game } · { $options }
status-written-out = escrito
status-secret = secreto
remark-game-is-secret = Eso mostraría las cartas de todos, así que solo se puede al acabar la partida.
label-outlook = Pronóstico
label-deal = Reparto
label-pass = Vuelta
label-daily-deal = Reparto diario
label-score = Puntos
label-moves = Jugadas
label-par = Par
label-bank = Banca
label-time = Tiempo
clock-minutes = { $minutes } min
outlook-winnable = ganable
outlook-lost = perdida
outlook-not-known = incierta
outlook-pending = …
remark-copied = La partida está en el portapapeles.
remark-clipboard-empty = No hay texto que pegar en el portapapeles.
remark-saved-as = Se guardó como { $path }
remark-automatic-on = Jugadas automáticas activadas.
remark-automatic-off = Jugadas automáticas desactivadas.
remark-next-game = Próxima partida: { $options }. Pulsa N para repartir.

## Advice

advice-thinking = Pensando…
advice-to-win = para ganar:
advice-second-best = la mejor jugada encontrada:
advice-lost-but = esta partida no se puede ganar, pero prueba con esto:
advice-most-useful = no se conoce forma de ganar; la jugada más útil:
advice-winnable = Sí: esta partida aún se puede ganar.
advice-lost = No: esta partida ya no se puede ganar.
advice-not-known = No se sabe: el solucionador no encontró ni una victoria ni una prueba de derrota.
advice-no-way-on = Desde aquí no hay salida.
advice-failed = El solucionador falló en esta posición. Tu partida no se ve afectada.
dead-end-title = No quedan jugadas útiles
dead-end-text = Nada de lo que aún puedes jugar sirve para avanzar.
dead-end-stuck = No se puede mover ninguna carta.
dead-end-score = { $reason } Tu puntuación es { $score }.
lost-title = Esta partida ya no se puede ganar
lost-text = El solucionador ha probado todas las secuencias de jugadas desde aquí.

## Panels

shuffling = Barajando…
paused = En pausa
button-resume = Continuar
button-close = Cerrar
elsewhere-title = Partida abierta en otra ventana
elsewhere-text = La partida de { $game } se está jugando en otra ventana de Cardroom. Para que no se pierda ninguna jugada, solo puede jugarse en una ventana a la vez.
button-another-game = Elegir otro juego
button-try-again = Reintentar
result-won = ¡Ganaste!
result-crown = Una corona
result-grade = { $score } puntos: { $grade }
result-of = { $game }, { $manner }
result-of-daily = Reparto diario de { $game }, { $date }, { $manner }
manner-written = desde una posición dada
result-shown = Fin de la demostración
result-shown-text = La partida cuenta como jugada y no ganada, y no vale para ningún récord.
result-shown-bank = La partida cuenta como jugada y no ganada. A la banca va tu propia puntuación: { $score }.
manner-hint = con pistas
manner-undo = deshaciendo jugadas
manner-restarted = tras empezar de nuevo
manner-again = en un intento posterior
manner-stand-in = con la máquina como suplente
manner-known = con un reparto de número conocido
result-won-earlier = Ya habías ganado esta partida, y ese resultado se mantiene.
result-shown-uncounted = Esta partida no cuenta en tus totales.
manner-unassisted = sin deshacer ni pistas
button-statistics = Estadísticas

## Notices

notice-icon = Aviso
button-dismiss = Cerrar
notice-cannot-save = Cardroom no puede guardar en { $path }: { $fault }. Sigue jugando; guardará en cuanto pueda.
notice-cannot-log = Cardroom no puede añadir nada a { $path }: { $fault }. Mientras tanto, tus resultados esperan en las partidas guardadas.
notice-of-reading = Al leer la partida: { $remark }.
notice-settings-damaged = No se pudieron leer todos los ajustes ({ $fault }). Se usa todo lo que se pudo leer. El archivo se conserva como { $copy }.
notice-save-salvaged = No se pudo leer entera la partida guardada de { $game } ({ $fault }). Sigue desde la última jugada que se pudo leer. El archivo se conserva como { $copy }.
notice-save-lost = No se pudo leer la partida guardada de { $game } ({ $fault }). Se ha repartido una nueva. El archivo se conserva como { $copy }.
notice-archive-salvaged = No se pudo leer entero { $path } ({ $fault }). El repaso acaba en la última jugada que se pudo leer.
notice-numbered-contest = Este reparto tiene número, así que cualquiera podría consultar sus cartas o resolverlo. Ninguna victoria en él cuenta como «sin deshacer ni pistas».
notice-results-unreadable = No se pueden leer los resultados de { $path }: { $fault }
notice-unread-results = { $count ->
        [one] No se pudo leer 1 línea de results.jsonl (dañada
       *[other] No se pudieron leer { $count } líneas de results.jsonl (dañadas
    } o de un Cardroom más reciente). Todos los demás resultados cuentan.
notice-bad-paste = No hay ninguna partida válida en el portapapeles: { $fault }
notice-several-games = El archivo contiene { $count } partidas; esta es la primera.
notice-cannot-use = No se puede usar { $path }: { $fault }
notice-cannot-write = No se puede escribir { $path }: { $fault }
notice-file-job-died = Algo falló dentro de Cardroom, y el archivo no se leyó ni se escribió.
notice-bad-cloth = No se puede usar la imagen { $path } como tapete: { $fault }. Sigue elegida, pero por ahora se usa el tapete verde.
notice-bad-deck = No se puede usar la baraja { $deck } ({ $path }): { $fault }. Sigue elegida, pero por ahora se usa la tradicional.
art-too-slow = tarda demasiado en dibujarse
art-not-a-picture = no es una imagen PNG o JPEG legible
art-picture-too-large = supera el límite de 12 000 píxeles por lado
art-not-svg = no es un archivo SVG legible ({ $detail })
art-sheet-too-large = supera el límite de 48 MiB
art-bitmap-too-large = contiene una imagen de más de 40 millones de píxeles
art-no-cards = no tiene cartas con identificadores como club_king o king_club
art-cannot-be-drawn = no se puede dibujar o necesita demasiada memoria

## For a screen reader. What is said of a card agrees with "carta", whatever its rank.

speech-deal = { $game }, reparto { $number }
speech-undone = Deshecho, ahora en la jugada { $moves }
speech-redone = Rehecho, ahora en la jugada { $moves }
speech-automatic = luego { $count ->
        [one] 1 jugada automática
       *[other] { $count } jugadas automáticas
    }
speech-turned-up = al descubierto: { $cards }
speech-shown = La demostración ha terminado la partida
speech-won = ganaste
speech-suit-done = sale de la mesa un palo completo de { $suits }
speech-now-in = { $card }{ $others ->
        [0] {""}
       *[other] {" "}y { $others } más
    } { FORM($pile, "to") }
speech-now-in-unseen = { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    } { FORM($pile, "to") }
speech-lit = Se pueden mover: { $cards }
speech-card = { $card }, { $pile }
speech-card-selected = { $card }, { $pile }, carta seleccionada
speech-card-movable = { $card }, { $pile }, se puede mover
speech-card-placed = { $card }, { $pile }, en su sitio
speech-card-covered = { $card }, { $pile }, tiene encima: { $by }
speech-card-lit = { $card }, { $pile }, carta resaltada
notice-none-winnable = Con estas opciones, el solucionador no encontró ningún reparto que pudiera ganar, así que este es uno cualquiera.
speech-pile = { $pile }, { $state }
speech-face-down = { $count ->
        [one] 1 carta boca abajo
       *[other] { $count } cartas boca abajo
    }
speech-closed = pila completa
speech-locked = con candado
speech-empty = sin cartas
speech-redeal = sin cartas, voltear el descarte
speech-dead-gap = hueco muerto
speech-takes-any = sin cartas, admite cualquier { $rank }
speech-takes = sin cartas, admite { FORM($card, "the") }
