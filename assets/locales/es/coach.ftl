# Hints, their reasons, and the review.

action-all-seeing-hint = Pista que todo lo ve
action-what-can-i-play = ¿Qué puedo jugar?
action-review = Repasar la partida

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
remark-lit-stock = Solo se puede jugar el mazo.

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
why-digs-toward = abre camino hacia { FORM($card, "the") }
why-column-for = reserva una columna para { FORM($card, "the") }
why-place-for = hace sitio para { FORM($card, "the") }
why-lets-follow = permite subir después { FORM($card, "the") }
why-run = salen { $count } cartas seguidas, y la próxima es { FORM($card, "the") }
why-completes-set = completa el grupo
why-collects = quita cuatro cartas de una vez
why-clears-two = quita dos cartas de la pirámide
why-pairs-in-reach = aprovecha la pareja mientras está a mano
why-empties-column = vacía una columna
why-frees-cell = libera una celda
why-fills-gap = abre un hueco nuevo
why-shortens-stock = cambia las cartas que ofrece el mazo
why-joins-suit = junta cartas del mismo palo
why-goes-up = sube una carta más
why-saves-draw = quita una carta antes de volver a robar
why-tidies = ordena la mesa para lo que viene
why-reaches = permite llegar hasta { FORM($card, "the") }
why-nothing-else = no hay otra jugada
why-looks-first = conviene ver más del mazo antes de comprometer una carta
why-nothing-better = no hay nada útil que hacer antes en la mesa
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
review-mistake = Un error
review-bad-luck = Mala suerte
review-mistake-text = Con la pista limpia, en azul, aún se gana: { $better } ({ $reason }).
review-plain-sight-text = No había nada oculto, pero el camino era difícil de ver. Con la jugada azul aún se gana: { $better }.
review-bad-luck-text = La pista limpia también pierde aquí: solo podías saberlo viendo las cartas ocultas. Con la jugada azul aún se gana: { $better }.
review-better-text = Con la jugada azul aún se gana: { $better }.
remark-review-later = Podrás repasar esta partida cuando termine.
give-up-text-practice = La práctica sustituye a tu partida sin terminar de { $game }, que contará como derrota. Con «Deshacer hasta aquí» la conservarías.
status-review = Repaso de { $game }
status-practice = { $game } · práctica
history-review = Repasar
button-review = Repasar
review-spoken = { $title }. { $text }
