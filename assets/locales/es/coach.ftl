# Hints, their reasons, and the review.

action-all-seeing-hint = Pista con rayos X
action-what-can-i-play = ¿Qué puedo jugar?
action-review = Repasar la partida
action-mistakes = Aprender de tus errores…

## A hint

hint-move = { $what }: { $reason }.
hint-brief = { $reason }.
hint-with-chance = { $hint } { $chance }
hint-chance = Ganarías un { $percent } % de las veces.
hint-hardly = Ganarías menos del 1 % de las veces.
hint-wins = Lleva a la victoria.
hint-lost = La partida no se puede ganar.
hint-all-seeing = Viendo las cartas ocultas, { $lead } { $what }.
hint-solver = Buscando a fondo, { $lead } { $what }.
remark-lit = { $count ->
        [0] No se puede mover ninguna carta.
        [one] Se resalta la única carta que puedes mover.
       *[other] Se resaltan las { $count } cartas que puedes mover.
    }
remark-lit-stock = Solo queda recurrir al mazo.

## Why. Each follows the name of a move and a colon.

why-wins = gana la partida
why-already-won = la partida está ganada
why-no-way-on = ninguna jugada lleva a nada
why-nothing-found = no se encontró ninguna jugada útil
why-safe = ya no hace falta en la mesa
why-turns-up-in-column = { $rest ->
        [0] descubre la última carta oculta de su columna
        [one] descubre una carta, y queda 1 debajo
       *[other] descubre una carta, y quedan { $rest } debajo
    }
why-turns-up = { $count ->
        [one] descubre una carta
       *[other] descubre { $count } cartas
    }
why-frees = libera { FORM($card, "the") }
why-frees-to-go-up = libera { FORM($card, "the") } para que suba
why-column-for = vacía una columna para { FORM($card, "the") }
why-round-spent = las jugadas que quedan no parecen aportar nada en esta ronda
why-off-the-waste = saca una carta del descarte antes de que la tape la siguiente
why-fills-for-deal = llena una columna vacía, como exige el reparto
why-to-complete = la primera de { $count } jugadas que completan una pila
why-to-turn-up = la primera de { $count } jugadas que descubren una carta
why-to-empty = la primera de { $count } jugadas que vacían una columna
why-to-send-up = la primera de { $count } jugadas que suben { FORM($card, "the") }
why-to-join = la primera de { $count } jugadas que unen { FORM($card, "the") } con su palo
why-others-only-shift = las jugadas de la mesa solo llevan cartas de un lado a otro
why-holds-down = { FORM($card, "the") } podría subir, pero quizá sirva más donde está
why-holds-for-twin = { FORM($card, "the") } podría subir, pero quizá su carta gemela necesite más ese sitio
why-keeps-open = mover { FORM($card, "the") } taparía { FORM($parent, "the") }
why-keeps-column = mover { FORM($card, "the") } gastaría una columna vacía
why-saves-card = { FORM($card, "the") } podría salir ya, pero quizá sirva más después
why-saves-pair = { FORM($card, "the") } y { FORM($other, "the") } podrían salir ya, pero quizá hagan falta para otras parejas
why-no-other = no se encontró ninguna otra buena jugada
hint-second = La segunda mejor, { $what }: { $reason }.
why-place-for = hace sitio para { FORM($card, "the") }
why-lets-follow = permite subir después { FORM($card, "the") }
why-run = salen { $count } cartas seguidas
why-completes-set = completa la pila
why-collects = quita cuatro cartas de una vez
why-clears-two = quita dos cartas de la pirámide
why-pairs-in-reach = aprovecha la pareja mientras está a mano
why-empties-column = vacía una columna
why-frees-cell = libera una celda
why-fills-gap = abre un hueco nuevo
why-joins-suit = junta cartas del mismo palo
why-goes-up = sube una carta más
why-saves-draw = quita una carta antes de volver a robar
why-tidies = ordena la mesa para lo que viene
why-reaches = permite llegar hasta { FORM($card, "the") }
why-nothing-else = no hay otra jugada
why-looks-first = conviene ver más del mazo antes de comprometer una carta
why-round-over = no se puede mover ninguna carta en esta ronda

## The review

review-round = Ronda { $round }
review-timeline = Línea de tiempo
review-first = Al principio
review-back = Jugada anterior
review-forward = Jugada siguiente
review-last = Al final
review-play = Reproducir
review-stop = Detener la reproducción
review-play-on = Seguir desde aquí
review-play-on-tip = Como práctica, que no cuenta en tus totales
review-go-back = Deshacer hasta aquí
review-go-back-tip = Deshace las jugadas posteriores de la partida en curso
review-find-loss = Dónde se perdió
review-watch-win = Ver la victoria
review-own-game = Volver a mi partida
review-move = Jugada { $number } de { $count }: { $what }
review-move-by = { $name }: { $what }
review-automatic = Antes de tu primera jugada: { $what }
review-end = { $count ->
        [0] No se ha hecho ninguna jugada
        [one] Tras 1 jugada
       *[other] Tras { $count } jugadas
    }
review-over = Fin de la partida
review-own-moves = tus jugadas
review-the-win = la victoria
review-hands-open = Todas las manos están a la vista, para que veas qué tenía cada cual.
review-counts = Tú: { $own ->
        [one] 1 jugada
       *[other] { $own } jugadas
    } · solucionador: { $solvers }
review-chance-label = Probabilidad según lo que veías
review-hindsight-label = Si aún se podía ganar, conociendo todas las cartas
review-thinking = El solucionador está estudiando esta posición…
review-chance = Por lo que podías ver, la probabilidad rondaba el { $percent } %.
review-winnable = La partida aún se podía ganar.
review-won = La partida está ganada.
review-lost = La partida ya no se podía ganar.
review-never-winnable = No la perdiste tú: este reparto no se podía ganar.
review-not-known = Aquí el solucionador no encontró ni una victoria ni una prueba de derrota.
review-watching = Esta es una forma de ganar desde la jugada { $number }. El solucionador la encontró viendo las cartas ocultas.
review-watching-open = Esta es una forma de ganar desde la jugada { $number }.
review-lost-at = Se perdió en la jugada { $number }
review-lost-title = { $verdict }. { $lost }: { $what }
review-lost-within = Se perdió entre las jugadas { $first } y { $last }
review-bad-luck = Mala suerte
review-bad-luck-text = Por lo que podías ver, esta jugada no fue un error. Conociendo las cartas ocultas, con la jugada azul aún se gana: { $better }.
review-by-hindsight = Conociendo las cartas ocultas, con la jugada azul aún se gana: { $better }. Quizá no había forma de saberlo.
review-lost-somewhere = Aquí aún se podía ganar. No se pudo averiguar con cuál de estas jugadas se perdió.
review-at = Jugada { $number }
review-grading = Valorando las jugadas…
review-accuracy = Precisión { $accuracy }
review-luck-good = las cartas acompañaron
review-luck-bad = las cartas no acompañaron
review-luck-even = la suerte influyó poco
review-cost = Te costó unos { $points } puntos de probabilidad.
review-cost-win = Te costó la victoria.
review-winning-moves = Aún se ganaba con { $won } de { $all } jugadas.
review-winning-moves-at-least = Aún se ganaba con al menos { $won } de { $all } jugadas.
review-all-moves-win = Aún se ganaba con cualquier jugada.
review-share-label = Proporción de jugadas con las que aún se ganaba
review-next-error = Siguiente fallo
grade-good = Una buena jugada
grade-inaccuracy = Una imprecisión
grade-mistake = Un error
grade-blunder = Un error grave
quiz-try = Buscar una jugada mejor
quiz-show = Ver la respuesta
quiz-next = Siguiente problema ({ $count } más)
quiz-last = Este era el último problema.
quiz-offer = ¿Encuentras una mejor?
quiz-play = Haz en la mesa una jugada mejor.
quiz-worse = Esa jugada cuesta unos { $points } puntos. Prueba otra.
quiz-loses-too = Con esa jugada se pierde. Prueba otra.
quiz-idle = Esa jugada solo aplaza la decisión. Prueba otra.
quiz-not-known = No se pudo valorar esa jugada. Prueba otra.
quiz-found = Bien visto: { $best } ({ $reason }).
quiz-as-good = Bien visto. Es más o menos tan buena como la del entrenador: { $best } ({ $reason }).
quiz-answer = Mejor, en azul: { $best } ({ $reason }).
habit-drew = Ir al mazo demasiado pronto
habit-drew-lesson = Una carta del mazo puede tapar lo que había, y no se puede devolver. Antes de robar o repartir, mira cada montón: ¿puedes descubrir una carta, formar una escalera o vaciar una columna?
habit-sent-up = Subir cartas demasiado pronto
habit-sent-up-lesson = Una carta que ha subido ya no sostiene a otra. Súbela cuando no quede en juego nada que pueda ir sobre ella, o cuando te dé algo de inmediato.
habit-space = Gastar el espacio libre
habit-space-lesson = Una columna o celda vacía es lo que te deja ordenar todo lo demás. Ordena mientras la tengas y, antes de llenarla, piensa cómo la recuperarás.
habit-played = Jugar una carta solo porque se puede
habit-played-lesson = Cada carta que colocas ocupa un sitio que otra puede necesitar. Si una jugada no libera ni prepara nada, a menudo puede esperar a que veas más del mazo.
habit-hidden = Dejar cartas boca abajo
habit-hidden-lesson = Cada carta que descubres te da más opciones. Si dos jugadas compiten por un mismo sitio, elige la que descubre una carta.
habit-choice = Quedarse con la primera jugada
habit-choice-lesson = Si encajan dos cartas, o una encaja en dos sitios, sigue cada camino unas jugadas más. Elige el que te deje más jugadas después.
crowns-missed-take = Una ocasión perdida: con { FORM($card, "the") } del descarte, esta mano podía bajarse.
crowns-missed-out = Una ocasión perdida: esta mano podía bajarse descartando { FORM($card, "the") }.
crowns-costly-discard = { $points ->
        [one] Este descarte costó 1 punto. Era mejor tirar { FORM($card, "the") }.
       *[other] Este descarte costó { $points } puntos. Era mejor tirar { FORM($card, "the") }.
    }
remark-review-later = Podrás repasar esta partida cuando termine.
give-up-text-practice = La práctica sustituye a tu partida sin terminar de { $game }, que contará como derrota. Con «Deshacer hasta aquí» la conservarías.
status-review = Repaso de { $game }
status-practice = { $game } · práctica
history-review = Repasar
button-review = Repasar
review-spoken = { $title }. { $text }
