# The dialogs.

button-cancel = Cancelar
button-deal = Repartir

## Before a new deal

give-up-title = ¿Abandonar esta partida?
give-up-text = Tu partida de { $game } no ha terminado. Dejarla por otro reparto cuenta como derrota.
give-up-text-uncounted = Tu partida de { $game } no ha terminado y sus jugadas se perderán. No cuenta en tus totales, así que no es una derrota.
same-attempt-title = ¿Seguir desde lo guardado?
same-attempt-text = Es una copia guardada de la partida que estás jugando. Abrirla no es una derrota: el reloj sigue corriendo y, si las jugadas son otras, cuenta como deshacer.
button-give-up = Abandonar
button-keep-playing = Seguir jugando
restart-title = ¿Reiniciar este reparto?
restart-text = Se reparten de nuevo las mismas cartas. No es una derrota: el reloj sigue corriendo y la partida se marca como reiniciada.
button-start-over = Reiniciar
offer-title = ¿Empezar ya otra partida?
offer-text = Tu elección se aplica a partir de la próxima partida.
offer-text-at-stake = Tu elección se aplica a partir de la próxima partida. Abandonar la actual cuenta como derrota.
button-deal-now = Repartir ya
button-give-up-and-deal = Abandonar y repartir
button-later = Más tarde
numbered-title = Reparto numerado
numbered-label = Número de reparto
numbered-note = De 1 a 2 147 483 647. Un mismo número reparte siempre las mismas cartas.
numbered-bad = No es un número entero de 1 a 2 147 483 647.

## Before Show Me, and before quitting

show-me-title = ¿Dejar que juegue Cardroom?
show-me-text = Si no deshaces las jugadas de la demostración, esta partida contará como jugada y no ganada. Corta tu racha y no vale para ningún récord.
show-me-bank = A la banca solo van los puntos que tienes ahora.
unsaved-title = ¿Salir sin guardar?
unsaved-text = Cardroom no puede guardar en { $path }: { $fault }.
unsaved-games = Se perderían tus últimas jugadas en { $games }.
button-quit-anyway = Salir sin guardar

## The chooser

chooser-title = Elige un juego
chooser-in-progress = En curso
chooser-search = Escribe para buscar
chooser-no-match = Ningún juego se llama así.
chooser-like = Como { $game }
chooser-relatives = Variantes
chooser-own = Los tuyos
chooser-make-own = Crear un solitario…
chooser-game-in-progress = { $game }, en curso

## Files

file-open-game = Abrir una partida
file-save-game = Guardar la partida
file-export = Exportar los resultados
file-add-deck = Añadir una baraja
file-cloth = Elegir una imagen
file-all = Todos los archivos
file-path = Ruta del archivo
file-exists = Ya existe un archivo con ese nombre.
button-open = Abrir
button-save = Guardar
button-replace = Reemplazar

## Decks and cloths

decks-title = Barajas y tapetes
decks-own-cards = { $game } tiene sus propias cartas; esta elección es para los demás juegos.
decks-four-colours = Cuatro colores: diamantes naranjas y tréboles azules
decks-back-and-cloth = Dorso y tapete
decks-own-picture = Usar mi imagen…
decks-add = Añadir baraja…
decks-more = Más barajas
decks-more-text = Aquí aparecen las barajas SVG de Aisleriot y KPatience si están instaladas, y cualquier otra del mismo tipo que añadas.
decks-more-text-with-drop = Aquí aparecen las barajas SVG de Aisleriot y KPatience si están instaladas, y cualquier otra del mismo tipo que añadas o sueltes en la ventana.
decks-unusable = No se puede usar esta baraja: { $fault }.
deck-traditional = Tradicional
deck-russian = Rusa
deck-simple = Sencilla
back = { $back ->
       *[crimson] Carmesí
        [navy] Marino
        [emerald] Esmeralda
        [midnight] Noche
    }
cloth = { $cloth ->
        [green] Verde
        [blue] Azul
        [wine] Vino
        [slate] Pizarra
        [walnut] Nogal
       *[picture] Imagen
    }

## Preferences

preferences-title = Preferencias
preferences-look = Aspecto y sonido
preferences-moving = Mover cartas
preferences-telling = Avisos
preferences-games = Algunos juegos
preferences-large-print = Letra grande y clics tolerantes
preferences-large-print-note = Cartas sencillas con símbolos grandes, menús más grandes y clics que no exigen puntería.
preferences-language = Idioma
preferences-system-language = Sistema
preferences-theme = Menús
preferences-zoom = Zoom
preferences-animation = Animación
preferences-volume = Volumen
preferences-card-size = Cartas
card-size = { $size ->
        [small] Pequeñas
        [medium] Medianas
       *[large] Grandes
    }
preferences-one-click = Un clic mueve la carta
preferences-one-click-note = A su mejor lugar. Mayús+clic la selecciona, y siempre puedes arrastrarla.
preferences-targets = Resaltar dónde puede ir una carta
preferences-targets-note = Mientras la arrastras o está seleccionada.
preferences-clock = Mostrar el reloj
preferences-clock-note = Aunque esté oculto, sigue contando para tus estadísticas.
preferences-dead-ends = Avisarme si no hay salida
preferences-dead-ends-note = Cuando ninguna jugada lleva a nada.
preferences-introductions = Presentar los juegos que no he jugado
preferences-introductions-note = Con su objetivo y la opción de un reparto guiado.
preferences-latin = J, Q, K y A en la baraja rusa
preferences-latin-note = En vez de В, Д, К y Т, como en Pasyans.
preferences-pace = Máquina
preferences-melds = Buscar combinaciones en Five Crowns
preferences-melds-note = Agrupa la mano y avisa cuando puedes bajarte.
preferences-penalty = Ver mi penalización en Five Crowns
preferences-penalty-note = Lo que costaría la mano ahora.
preferences-left-handed = Disposición para zurdos
preferences-left-handed-note = Cambia de lado el mazo, las celdas y las bases.
preferences-keys = Mostrar la tecla de cada montón
preferences-keys-note = En los juegos cuyos montones tienen tecla, como Carta blanca y Shenzhen.
preferences-timed = Puntuación con tiempo
preferences-timed-note = El reloj cuenta en la puntuación estándar de Klondike, desde la próxima partida.
preferences-outlook = Mostrar siempre si aún puedo ganar
preferences-outlook-note = En la barra de estado. Esas partidas se marcan como asistidas.
theme = { $theme ->
       *[system] Sistema
        [light] Claros
        [dark] Oscuros
    }
# Agrees with both "Animación" and "Máquina".
speed = { $speed ->
        [none] Ninguna
        [fast] Rápida
       *[normal] Normal
        [slow] Lenta
    }

## Help

help-playing = Manejo y teclas
help-hints = Pistas y repasos
help-together = Jugar en red
help-about = Acerca de
help-licences = Licencias
help-read-licences = Leer las licencias
help-icon = Icono de Cardroom
help-version = Versión { $version }
help-example = Ejemplo: { $cards }
help-example-then = luego

## Statistics

statistics-overview = Resumen
statistics-figures = Cifras
statistics-best-scores = Récords
statistics-history = Historial
statistics-people = Personas
statistics-mistakes = Entrenador
mistakes-none-yet = Termina un solitario y aquí se valorarán sus jugadas.
mistakes-accuracy = Precisión reciente
mistakes-graded = Partidas valoradas
mistakes-puzzles = Problemas pendientes
mistakes-solve = Resolver los problemas
mistakes-waiting = Partidas anteriores por valorar: { $count }
mistakes-count = { $count ->
        [one] una vez
       *[other] { $count } veces
    }
mistakes-example = Ejemplo: { $game }, { $day }
plot-accuracy = Precisión sin pistas, en tramos de { $games } partidas
statistics-no-people = Termina una partida y aquí aparecerá, con su nombre, cada persona de la mesa.
statistics-people-note = De partidas en una pantalla, entre equipos y en el anotador. El anotador no cuenta quién se baja.
statistics-people-races = Las carreras en las que participaste.
statistics-head-to-head = Cara a cara
statistics-head-to-head-note = Partidas en que la persona de la izquierda quedó por delante de la otra, y por detrás.
figure-times-out = Bajadas
statistics-all-options = Todas las opciones
statistics-all-deals = Todos los repartos
statistics-timed-or-not = Con o sin tiempo
statistics-timed = Con tiempo
statistics-not-timed = Sin tiempo
statistics-none = Aún no hay resultados. Termina una partida y aparecerá aquí.
statistics-no-scores = Ninguna de estas partidas se jugó hasta el final con puntuación.
statistics-export = Exportar CSV…
statistics-reset = Borrar…
statistics-reset-question = ¿Borrar estadísticas, estrellas y medallas? Se guarda una copia.
statistics-reset-all = Borrar todo
statistics-keep = Conservar
statistics-reset-done = Los resultados anteriores se conservan en { $path }
statistics-reset-failed = No se borró nada: { $fault }
plot-win-rate = Victorias (%), en tramos de { $games } partidas
plot-mean-score = Puntuación media, en tramos de { $games } partidas
plot-game = partida { $number }
plot-dailies = ◆ Reparto diario ganado    ✕ Reparto diario perdido
history-daily = Diario, { $day }
statistics-games-played = Partidas jugadas
statistics-games-won = Partidas ganadas
statistics-none-yet = Cada juego al que juegues tendrá aquí su fila.
statistics-run-of-days = Días seguidos
plot-too-few = La gráfica empieza con tu segundo resultado.
history-play-again = Repetir
history-not-counted = no cuenta
label-date = Fecha
label-result = Resultado
label-place = Puesto
no-value = –

figure-played = Partidas
figure-won = Ganadas
figure-finished = Terminadas
figure-win-rate = % ganadas
figure-tied = Empatadas
figure-best-score = Mejor puntuación
figure-mean-score = Puntuación media
figure-rating = Valoración
figure-fewest-rounds = Mínimo de rondas
figure-mean-rounds = Media de rondas
figure-current-streak = Racha actual
figure-longest-streak = Mejor racha
figure-best-time = Mejor tiempo
figure-mean-time = Tiempo medio
figure-fewest-moves = Mínimo de jugadas
figure-unassisted-wins = Ganadas sin deshacer ni pistas
figure-won-against = Ganadas en nivel { FORM($level, "singular") }

outcome-won = Ganada
outcome-shown = Demostrada
outcome-tied = Empatada
outcome-lost = Perdida
deal-choice = { $choice ->
        [any] Cualquiera
        [winnable] Ganable
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
        [daily] Diario
       *[numbered] Numerado
    }
mark = { $mark ->
        [undo] deshacer
        [hint] pista
        [shown] demostrada
        [restarted] reiniciada
        [timed] con tiempo
        [stand-in] suplente
        [known] número conocido
       *[written] escrita
    }
