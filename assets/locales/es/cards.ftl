# Cards, piles and moves. These are clauses, in lower case unless they are names.

language-name = Español

reason = { $reason }
sentence = { $clause }.
list-comma = { $first }, { $next }
# "y" becomes "e" before the sound of i.
list-and = { $first } { $last ->
        [Irmingard] e
       *[other] y
    } { $last }
list-or = { $first } o { $last }
so-many-of = { $count } de { $all }
percent = { $percent } %
decimal = { $whole },{ $tenths }
thousands = { $high } { $low }

rank = { $rank ->
        [1] as
        [11] jota
        [12] reina
        [13] rey
       *[other] { $rank }
    }
    .gender = { $rank ->
        [11] feminine
        [12] feminine
       *[other] masculine
    }
suit = { $suit ->
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
        [spades] picas
       *[stars] estrellas
    }
tile-suit = { $suit ->
        [characters] caracteres
        [bamboo] bambúes
       *[circles] círculos
    }
dragon-colour = { $colour ->
        [red] rojo
        [green] verde
       *[white] blanco
    }
    .plural = { $colour ->
        [red] rojos
        [green] verdes
       *[white] blancos
    }
# The rank of a tile is a bare number, which has no forms, so the article is chosen here.
card = { $rank } de { $suit }
    .the = { FORM($rank, "gender") ->
        [feminine] la
       *[masculine] el
    } { $rank } de { $suit }
card-short = { $index }{ $symbol }
rank-index = { $index }
# "Comodín" is any wild card, so the printed one is "joker".
card-joker = joker
    .the = el joker
card-dragon = dragón { $colour }
    .the = el dragón { $colour }
card-flower = flor
    .the = la flor
card-number = { $number }
    .the = el { $number }
an-ace = un as
a-one = un 1

pile-column = columna { $number }
    .from = de la columna { $number }
    .to = a la columna { $number }
pile-cell = celda { $number }
    .from = de la celda { $number }
    .to = a la celda { $number }
pile-foundation = base { $number }
    .from = de la base { $number }
    .to = a la base { $number }
pile-place = lugar { $number }
    .from = del lugar { $number }
    .to = al lugar { $number }
pile-hand = mano de { $size }
    .from = de la mano de { $size }
    .to = a la mano de { $size }
pile-stock = mazo
    .from = del mazo
    .to = al mazo
pile-waste = descarte
    .from = del descarte
    .to = al descarte
pile-reserve = reserva
    .from = de la reserva
    .to = a la reserva
pile-flower = lugar de la flor
    .from = del lugar de la flor
    .to = al lugar de la flor
pile-square = lugar { $column } de la fila { $row }
    .from = del lugar { $column } de la fila { $row }
    .to = al lugar { $column } de la fila { $row }

move-draw = robar del mazo
move-redeal = voltear el descarte
move-collect = recoger los dragones { FORM($colour, "plural") }
move-pair = emparejar { FORM($cards, "the") }
move-transfer = { $cards } { FORM($from, "from") } { FORM($to, "to") }
move-cards = { $others ->
        [0] { $card }
        [one] { $card } con { FORM($last, "the") }
       *[other] { $card } con las cartas de encima
    }
move-onto = { $cards } sobre { FORM($parent, "the") }
move-to-empty-column = { $cards } a una columna vacía
move-to-cell = { $cards } a una celda libre
move-to-gap = { $cards } al hueco de la fila { $row }
move-to-waste = { $cards } al descarte
move-to-hand = { $cards } { FORM($hand, "to") }
move-discard = descartar { FORM($card, "the") }
move-away = { $cards } fuera de la mesa
move-up = { $cards } a su base

# A verb whose subject is a seat asks for its person.
seat-you = Tú
    .person = second-person
seat-person = Jugador { $number }
seat-computer = { $number ->
        [1] Mirlo
        [2] Urraca
        [3] Garza
        [4] Búho
        [5] Gorrión
        [6] Cuervo
       *[other] Pinzón
    }

## Why something cannot be done

refusal-not-in-this-game = esa jugada no existe en este juego
refusal-no-such-pile = en este juego no hay { $pile }
refusal-same-pile = las cartas ya están ahí
refusal-too-few-cards = { $count ->
        [0] ese montón está vacío
        [one] ese montón solo tiene una carta
       *[other] ese montón solo tiene { $count } cartas
    }
refusal-closed = en una pila completa no se ponen ni se quitan cartas
refusal-face-down = una carta boca abajo no se puede mover
refusal-covered = esa carta está tapada
refusal-not-a-run = las cartas solo se mueven juntas en escalera: descendente y alternando colores
refusal-not-in-suit = las cartas solo se mueven juntas en escalera descendente de un mismo palo
refusal-onto-covered = ninguna carta va sobre una tapada; ponla al final de la columna
refusal-cannot-leave = no se pueden sacar cartas { FORM($pile, "from") }
refusal-takes-no-cards = no se pueden llevar cartas { FORM($pile, "to") }
refusal-no-place = { FORM($card, "the") } no tiene adónde ir
refusal-empty-column = una columna vacía solo admite { FORM($rank, "gender") ->
        [feminine] una
       *[masculine] un
    } { $rank }
refusal-not-alternating = { FORM($card, "the") } no va sobre { FORM($parent, "the") }: se baja de uno en uno, alternando colores
refusal-not-next-in-suit = { FORM($card, "the") } no va sobre { FORM($parent, "the") }: se baja de uno en uno, en el mismo palo
refusal-not-next-in-rank = { FORM($card, "the") } no va sobre { FORM($parent, "the") }: se baja de uno en uno
refusal-not-descending = las cartas solo se mueven juntas en escalera descendente
refusal-one-card = solo se mueve una carta cada vez
refusal-stays-empty = en este juego, una columna vacía se queda vacía
refusal-back-to-columns = una carta solo vuelve de una base a una columna
refusal-foundation-rank = en este reparto cada base empieza con este valor: { $rank }
refusal-run-too-long-for-cells = { $most ->
        [one] sin celdas libres, solo se puede mover una carta
       *[other] con las celdas libres, solo se pueden mover { $most } cartas juntas
    }
refusal-foundation-start = una base solo empieza con { $first }
refusal-foundation-needs = en esa base va ahora { FORM($card, "the") }
refusal-not-neighbours = { FORM($card, "the") } y { FORM($top, "the") } no tienen valores consecutivos
refusal-only-to-waste = las cartas solo van al descarte
refusal-run-too-long = { $most ->
        [one] sin celdas ni columnas libres, solo se puede mover una carta
       *[other] con las celdas y columnas libres, solo se pueden mover { $most } cartas juntas
    }
refusal-run-too-long-for-columns = { $most ->
        [one] sin columnas vacías, solo se puede mover una carta
       *[other] con las columnas vacías, solo se pueden mover { $most } cartas juntas
    }
refusal-foundation-full = esa base está completa
refusal-one-at-a-time = las cartas suben a la base de una en una
refusal-between-foundations = una carta no puede pasar de una base a otra
refusal-cell-holds-one = en una celda solo cabe una carta
refusal-stock-empty = el mazo está vacío
refusal-stock-not-empty = el descarte solo se voltea cuando se acaba el mazo
refusal-no-pass-left = esa era la última vuelta al mazo
refusal-whole-suits = un palo se retira por sí solo al completarse del rey al as
refusal-fill-columns = ocupa todas las columnas vacías antes de repartir
fault-part-of-a-suit = tiene parte de un palo, y solo salen palos completos
label-suits-done = Palos listos
move-deal = repartir una carta a cada columna
refusal-stale = la mesa ha cambiado desde entonces
refusal-no-such-seat = ese asiento no existe en esta mesa
refusal-not-your-turn = no es tu turno
refusal-halted = la partida no está en juego ahora mismo
refusal-game-over = la partida ha terminado
refusal-too-many-moves = esta partida ha llegado al límite de 100 000 jugadas
refusal-nothing-to-undo = no hay nada que deshacer
refusal-nothing-to-redo = no hay nada que rehacer
refusal-no-safe-card = ninguna carta puede subir sin riesgo

passes-unlimited = Vueltas ilimitadas
passes-1 = Una vuelta
passes-3 = Tres vueltas
caption-cards = { $count ->
        [0] Vacío
        [one] 1 carta
       *[other] { $count } cartas
    }
caption-reserve = Reserva: { $count }
