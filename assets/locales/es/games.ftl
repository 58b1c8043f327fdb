# The games.

## Five Crowns

crowns = Five Crowns
crowns-blurb = Rummy de cinco palos contra la máquina, con un comodín distinto en cada ronda.

## Five Crowns: options

crowns-person = Persona
crowns-easy = Fácil
    .singular = fácil
    .plural = fáciles
crowns-normal = Normal
    .singular = normal
    .plural = normales
crowns-hard = Difícil
    .singular = difícil
    .plural = difíciles
crowns-computer = Máquina { FORM($level, "singular") }
crowns-computers = Máquinas { FORM($level, "plural") }
crowns-people = { $people } personas
crowns-people-and = { $people ->
        [0] { $computers }
        [one] Contra { $computers }
       *[other] { $people } personas y { $computers }
    }
crowns-alike-computers = { $count ->
        [one] una máquina { FORM($level, "singular") }
       *[other] { $count } máquinas { FORM($level, "plural") }
    }
crowns-mixed-computers = { $count } máquinas, hasta nivel { FORM($level, "singular") }
crowns-one-round = una ronda de { $size }
crowns-hands = manos de { $first } a { $last }

## Five Crowns: moves and refusals

crowns-why-melded = tu mano ya combina, así que cualquier carta sirve antes de bajarte
crowns-why-wild = es comodín y entra en cualquier combinación
crowns-why-lowers = reduce tu penalización de { $before } a { $after }
crowns-why-promising = combina con cartas que tienes
crowns-why-unhelpful = { FORM($card, "the") } no reduciría tu penalización
crowns-why-may-do-better = { FORM($card, "the") } solo ahorraría { $saving }, y el mazo puede dar algo mejor
crowns-why-out = todo lo demás combina
crowns-why-last-turn = deja la menor penalización, { $after }
crowns-why-loose = no entra en ninguna combinación y cuesta { $points }
crowns-why-keeps-promise = el resto es lo que mejor puede combinar, con una penalización de { $after } por ahora
crowns-why-scored = esta ronda ya está puntuada
crowns-move-take = tomar el descarte
crowns-move-discard = descartar { FORM($card, "the") }
crowns-move-out = bajarse descartando { FORM($card, "the") }
crowns-move-next = empezar la siguiente ronda
crowns-draw-first = antes roba una carta o toma el descarte
crowns-discard-first = ya has robado; ahora descarta una carta
crowns-not-in-hand = { FORM($card, "the") } no está en la mano
crowns-does-not-meld = para bajarse, todas las demás cartas deben formar grupos y escaleras
crowns-someone-is-out = alguien se ha bajado ya
crowns-round-goes-on = la ronda no ha terminado
crowns-round-is-over = la ronda ha terminado

## Five Crowns: faults in what was typed

crowns-not-a-seat = un asiento es person, easy, normal o hard, no «{ $word }»
crowns-seat-count = hay de 2 a 7 asientos, unidos por +, no { $count }
crowns-not-a-size = el tamaño de una mano va de 3 a 13, no «{ $word }»
crowns-hands-shrink = las manos crecen, así que no pueden ir de { $first } a { $last }
crowns-hand-length = una mano tiene de 1 a 14 cartas, no { $count }
crowns-foreign-card = { $card } no es una carta de Five Crowns, que tiene del 3 al rey y jokers
crowns-too-many = { $card } aparece { $times } veces, y la baraja solo tiene { $printed }
crowns-not-a-phase = phase es draw, discard o scored
crowns-wrong-hand-length = h{ $seat } tiene { $found ->
        [one] 1 carta
       *[other] { $found } cartas
    }, no { $expected }
crowns-taken-not-held = { $card } no está en h{ $seat }
crowns-sheet-length = hasta ahora hay { $scored ->
        [one] 1 ronda puntuada
       *[other] { $scored } rondas puntuadas
    }, no { $found }
crowns-no-discard = el descarte no puede estar vacío entre turnos
crowns-wrong-phase = una ronda se puntúa justo cuando el turno vuelve al asiento que se bajó
crowns-out-without-melds = h{ $seat } no combina, así que no puede haberse bajado

## Five Crowns: the table

crowns-stock = Mazo · { $count }
crowns-discards = Descarte
crowns-round = Ronda { $round } de { $rounds }
crowns-wilds = Comodín: { $rank }
crowns-jokers-too = y también el joker
crowns-placed = { $place }. { $name }
crowns-lead = empieza
crowns-new = nueva
crowns-hidden = Tus cartas están ocultas
crowns-cover-gone-out = { FORM($name, "person") ->
        [second-person] Te bajaste
       *[other] { $name } se bajó
    }: este es el último turno.
crowns-gap = Hueco
crowns-hide = Ocultar cartas
crowns-scores = Puntos
crowns-sheet-leading = ★ { $total }
crowns-speech-gap = Abrir o cerrar un hueco antes de la carta seleccionada
crowns-short-penalty = en mano { $points }
refusal-strict-table = en esta mesa no se deshace ni hay pistas
refusal-others-turn = con varias personas, «Deshacer» solo devuelve el descarte que acabas de tomar
crowns-penalty = Penalización: { $points }
crowns-drew = robó del mazo
crowns-took = tomó { FORM($card, "the") }
crowns-threw = tiró { FORM($card, "the") }
crowns-out-with = se bajó con { FORM($card, "the") }
crowns-went-out = se bajó
crowns-has-gone-out = { FORM($name, "person") ->
        [second-person] ¡Te bajaste!
       *[other] ¡{ $name } se bajó!
    }
crowns-points = { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
crowns-pass-to = Le toca a { $name }
crowns-can-go-out = Puedes bajarte
crowns-by-discarding = descartando { FORM($card, "the") }
crowns-your-turn = Tu turno
crowns-your-last-turn = Tu último turno
crowns-turn-of = Turno de { $name }
crowns-last-turn-of = Último turno de { $name }
crowns-draw-or-take = Roba o toma el descarte
crowns-discard-a-card = Descarta una carta
crowns-melds = Combinar
crowns-rank = Valor
crowns-suit = Palo
crowns-go-out = Bajarse
crowns-next-round = Otra ronda
crowns-reveal = Ver mis cartas
crowns-score-sheet = Marcador
crowns-sheet-hand = Mano
crowns-sheet-total = Total
crowns-you-win = ¡Ganaste!
crowns-wins = Gana { $name }
crowns-tie = Empate: { $names }

## Five Crowns: for a screen reader

crowns-speech-wild = { $card }, comodín
crowns-speech-stock = Mazo, { $cards }
crowns-speech-discards = Descarte, { $top }
crowns-speech-in-hand = { $card }, en la mano
crowns-speech-selected = { $card }, en la mano, carta seleccionada
crowns-speech-melds = Ordenar por combinaciones
crowns-speech-rank = Ordenar por valor
crowns-speech-suit = Ordenar por palo
crowns-speech-reveal = Ceder el sitio a { $name } y luego ver mis cartas
crowns-speech-seat = { $name }, total { $total }, { $state }
crowns-speech-scored = { $result }: { $cards }
crowns-said-drew = { FORM($name, "person") ->
        [second-person] Robaste
       *[other] { $name } robó
    } { FORM($card, "the") }
crowns-said-drew-unseen = { FORM($name, "person") ->
        [second-person] Robaste
       *[other] { $name } robó
    } una carta
crowns-said-took = { FORM($name, "person") ->
        [second-person] Tomaste
       *[other] { $name } tomó
    } { FORM($card, "the") }
crowns-said-threw = { FORM($name, "person") ->
        [second-person] Tiraste
       *[other] { $name } tiró
    } { FORM($card, "the") }
crowns-said-out = { FORM($name, "person") ->
        [second-person] Te bajaste
       *[other] { $name } se bajó
    } descartando { FORM($card, "the") }; a los demás les queda un último turno
crowns-said-round = ronda { $round }. { $wild }
crowns-said-round-over = { $deed }. La ronda ha terminado
crowns-said-game-over = { $deed }. { $winners }

## Five Crowns: ways to play

setup-title = Formas de jugar
setup-other-ways = Otras formas
setup-solitaire = Solitario
setup-together = En red, con otras personas
setup-pad = Anotador para cartas reales
setup-strict = Sin deshacer ni pistas
setup-rounds = Rondas
setup-seats = Asientos
setup-standard = Estándar (11)
setup-simplified = Corta (4)
setup-single = Una ronda
setup-custom = A medida
setup-cards = cartas por mano
setup-first = cartas en la primera ronda
setup-last = cartas en la última ronda
setup-seat = N.º { $number }

## Five Crowns: score a hand

score-hand-title = Puntuar una mano de Five Crowns
score-hand-cards = Cartas
score-hand-example = 5H 5S W 10R   (R es estrellas; W, joker)
score-hand-wild = Comodín
score-hand-by-size = Según la mano
score-hand-clear = Borrar
score-hand-no-round = en ninguna ronda se { $count ->
        [one] reparte 1 carta
       *[other] reparten { $count } cartas
    }; elige arriba el comodín
score-hand-all-meld = Penalización { $points }: todo combina
score-hand-left = Penalización { $points }, por no combinar { $cards }

crowns-aim = Combina toda tu mano en grupos y escaleras antes que los demás; gana el total más bajo.
crowns-lesson-stock = Empieza tu turno tomando la carta superior del mazo o del descarte.
crowns-lesson-build = Termínalo descartando. Junta tres o más cartas del mismo valor, o seguidas del mismo palo; los comodines valen por cualquiera.
crowns-lesson-up = Cuando todo lo demás combine, bájate. Los otros tienen un último turno, y lo que no combinen cuenta en su contra.

## Five Crowns: the score pad

pad-title = Anotador
pad-score-hand = Puntuar una mano
pad-cell = { $name }, ronda de { $size }
pad-enter = Anotar { $points } a { $name }, ronda de { $size }
pad-add = Añadir jugador
pad-remove = Quitar el último
pad-new-game = Reiniciar
pad-clear-question = ¿Borrar todos los puntos? Los nombres se conservan.
pad-clear-finished = ¿Borrar los puntos? La partida queda en las estadísticas de Personas.

## Five Crowns Solitaire

solitaire = Solitario Five Crowns
solitaire-short = Solitario Crowns
solitaire-blurb = Once manos que combinar, y 28 cartas para lograrlo.
solitaire-aim = Combina las once manos en grupos y escaleras antes de que se acaben las 28 cartas del mazo. Cada mano tiene su propio comodín.
solitaire-lesson-build = Haz clic en una mano para darle la carta en juego. Cada carta es comodín en la mano de tantas cartas como su valor, y el joker, en todas.
solitaire-lesson-discard = Ahora haz clic en la carta que menos falta le hace a esa mano. Una mano que combina entera se cierra.
solitaire-lesson-up = Si la carta no sirve a ninguna mano, haz clic en el descarte para dejarla pasar.
solitaire-in-play = En juego
solitaire-open = Comodín: { $rank } · { $points } pts.
solitaire-closed = Comodín: { $rank } · ✓ cerrada
solitaire-discard-one = Comodín: { $rank } · descarta
solitaire-closed-hands = Cerradas
solitaire-hand-is-closed = esa mano está cerrada
solitaire-add-first = antes da la carta en juego a una mano
solitaire-discard-first = descarta de la mano que recibió la carta
solitaire-play-first = da la carta en juego a una mano o descártala
solitaire-wrong-sizes = no cuadra: de h3 a h13 tienen de 3 a 13 cartas, y puede haber una carta más en una mano o en el descarte
solitaire-why-pass = no le hace falta a ninguna mano
solitaire-why-closes = cierra la mano
solitaire-why-short = { $count ->
        [one] deja esa mano a 1 carta de cerrarse
       *[other] deja esa mano a { $count } cartas de cerrarse
    }
solitaire-why-cheaper = reduce a { $points } la penalización de esa mano

## Forty Thieves

forty-thieves = Cuarenta ladrones
forty-thieves-blurb = Dos barajas, por palos y con una sola vuelta. Difícil de ganar.
forty-thieves-in-suit = una carta solo va sobre la del valor siguiente de su mismo palo

forty-thieves-aim = Lleva las dos barajas a las ocho bases, del as al rey, con una sola vuelta al mazo.
forty-thieves-lesson-build = Baja con cartas del mismo palo. Una escalera solo se mueve si hay bastantes columnas vacías.
forty-thieves-lesson-stock = Haz clic en el mazo para robar una carta. El descarte no se voltea nunca.
forty-thieves-lesson-empty-column = Cualquier carta puede ocupar una columna vacía, y vaciar columnas es la clave de este juego.

## FreeCell

freecell = Carta blanca
freecell-blurb = Todas las cartas a la vista, y casi siempre se puede ganar.
freecell-number = Partida Microsoft
freecell-4 = Cuatro celdas
freecell-3 = Tres celdas
freecell-2 = Dos celdas
freecell-1 = Una celda

freecell-aim = Lleva las 52 cartas a las bases, del as al rey, con cuatro celdas libres donde apartar cartas.
freecell-lesson-cell = En una celda libre cabe una carta cualquiera. Cuantas más haya vacías, más largas serán las escaleras que puedas mover.

## Frustration

frustration = Frustración
frustration-blurb = Ordena los palos en pocas rondas moviendo cartas a cuatro huecos.
frustration-victory = ¡Todo en orden!
frustration-perfect-deals = Repartos que permiten 480
frustration-next-round = Otra ronda
frustration-start-round = empezar la siguiente ronda
frustration-round = Ronda
frustration-worth = Cada carta vale
frustration-excellent = excelente
frustration-very-good = muy bien
frustration-fair = regular
frustration-poor = flojo

frustration-to-win = para colocar las 48:
frustration-second-best = para colocar todas las posibles:
frustration-winnable = Aún se pueden colocar las 48 cartas en esta ronda.
frustration-lost = No se pueden colocar las 48 cartas en esta ronda.
frustration-briefly-winnable = en esta ronda
frustration-briefly-lost = otra ronda

frustration-no-gap = una carta solo puede ir a un hueco
frustration-needs-two = una fila solo empieza con un 2
frustration-dead-gap = detrás de un rey o de un hueco no va nada
frustration-wrong-card = en un hueco va la carta que sigue a la de su izquierda, del mismo palo
frustration-still-moves = la siguiente ronda solo empieza cuando no se puede mover ninguna carta
frustration-worth-count = r{ $row } tiene { $placed ->
        [one] 1 carta colocada
       *[other] { $placed } cartas colocadas
    }, no { $found }

frustration-aim = Ordena cada fila con un palo, del 2 al rey, moviendo cartas a los huecos en el menor número de rondas.
frustration-lesson-build = En un hueco va la carta que sigue a la de su izquierda, del mismo palo; al principio de una fila, cualquier 2.
frustration-lesson-stock = Cuando no se puede mover nada, «Otra ronda» baraja las cartas que aún no están en su sitio.

## Golf

golf = Golf
golf-blurb = Vacía las columnas en el descarte, subiendo o bajando. Menos puntos, mejor.
golf-queen = La reina va sobre el rey
golf-stop = Nada va sobre el rey
golf-wrap = Rey y as son consecutivos
golf-king-stops = sobre un rey no va nada, así que roba
golf-last-card-only = solo se puede jugar la última carta de una columna

golf-aim = Vacía las siete columnas jugando cartas que valgan uno más o uno menos que la carta superior del descarte.
golf-lesson-build = Haz clic en la última carta de una columna si vale uno más o uno menos que la del descarte, sea del palo que sea.

## Irmingard

irmingard = Irmingard
irmingard-blurb = Dos barajas y un mazo que entierra todas las columnas a la vez.
irmingard-hit-me =
    Reparte
    { $deals ->
        [one] queda 1
       *[other] quedan { $deals }
    }
irmingard-move-hit-me = Reparte

irmingard-aim = Lleva las dos barajas a las ocho bases, del as al rey, mientras el mazo va enterrando tus columnas.
irmingard-lesson-stock = «Reparte» pone una carta en cada columna, encaje o no, así que ordena antes.

## Kabufuda

kabufuda = Kabufuda
kabufuda-blurb = Junta cuatro iguales; cada pila completa abre una celda.
kabufuda-not-a-run = solo se mueven juntas las cartas iguales
kabufuda-easy = Fácil
kabufuda-normal = Normal
kabufuda-hard = Difícil
kabufuda-expert = Experto
kabufuda-expert-wins = Ganadas en experto
kabufuda-stacks = Pilas
kabufuda-locked = esa celda se abre al completar otra pila
kabufuda-one-or-four = una celda vacía admite una carta, o cuatro iguales
kabufuda-other-three = una celda con una carta solo admite las otras tres, juntas
kabufuda-not-equal = una carta solo va sobre otra igual
kabufuda-card-in-locked-cell = tiene una carta, pero con esta dificultad aún está bloqueada

kabufuda-aim = Reúne en una pila las cuatro cartas de cada número, hasta formar diez pilas.
kabufuda-lesson-build = Una carta solo va sobre otra igual, y las cartas iguales se mueven juntas.
kabufuda-lesson-cell = Una celda admite una carta, o cuatro iguales. Cada pila completa abre otra celda.
kabufuda-lesson-empty-column = Una columna vacía admite cualquier carta. Cuatro iguales, solas en ella, forman una pila completa.

## Klondike

klondike = Klondike
klondike-blurb = El solitario clásico: baja alternando colores y sube desde los ases.
klondike-draw-1 = Robar 1
klondike-draw-3 = Robar 3
klondike-daily-draw-3 = Klondike, robar 3
klondike-scoring-standard = Puntuación estándar
klondike-scoring-vegas = Puntuación Vegas
klondike-scoring-none = Sin puntuación
klondike-bank = Banca Vegas

klondike-aim = Lleva las 52 cartas a las cuatro bases, del as al rey, descubriendo por el camino las cartas ocultas.
klondike-lesson-stock = Haz clic en el mazo para robar sus cartas. La carta superior del descarte se puede jugar.

## Pasyans

pasyans = Pasyans (ПАСЬЯНС)
pasyans-short = Pasyans
pasyans-blurb = 36 cartas y una celda: ordena los números y reúne las figuras.
pasyans-not-a-run = solo se mueven juntos los números en orden descendente alternando colores, o las figuras de un mismo palo
pasyans-faces-by-suit = una figura solo va sobre otra figura de su mismo palo
pasyans-numbers-apart = los números y las figuras nunca van unos sobre otros

pasyans-aim = Forma cuatro escaleras del 10 al 6 y cuatro pilas de figuras por palo. Т es el as; К, el rey; Д, la reina, y В, la jota.
pasyans-lesson-build = Los números bajan alternando colores. Las figuras, incluido el as, van sobre figuras de su palo en cualquier orden.
pasyans-lesson-cell = En la única celda cabe una carta cualquiera.
pasyans-lesson-empty-column = Una columna vacía admite cualquier carta. Las cuatro figuras de un palo, solas en una columna, forman una pila completa.

## Pyramid

pyramid = Pirámide
pyramid-blurb = Quita parejas que sumen 13 hasta acabar con la pirámide.
pyramid-goal-pyramid = Quitar la pirámide
pyramid-goal-all = Quitar todas las cartas
pyramid-needs-13 = dos cartas solo salen juntas si suman 13
pyramid-only-king = solo el rey sale sin pareja
pyramid-is-a-pair = una pareja se escribe con un signo más, como p22+p23

pyramid-aim = Desmonta la pirámide emparejando cartas destapadas que sumen 13. La jota vale 11; la reina, 12, y el rey sale sin pareja.
pyramid-lesson-build = Empareja dos cartas destapadas que sumen 13. El as vale 1; la jota, 11, y la reina, 12.
pyramid-lesson-up = El rey ya vale 13 y sale sin pareja.
pyramid-lesson-stock = Las cartas superiores del mazo y del descarte también se pueden emparejar. Haz clic en el mazo para ver la siguiente.

## Shenzhen

shenzhen = Shenzhen
shenzhen-blurb = Todo a la vista: tres palos, tres celdas y doce dragones.
shenzhen-not-a-run = solo los números se mueven juntos: en orden descendente, cada uno de un palo distinto del anterior
shenzhen-collect = Recoger los dragones { FORM($colour, "plural") }
shenzhen-wrong-number = un número va sobre el número siguiente de otro palo
shenzhen-dragons-apart = los dragones no van sobre nada, y nada va sobre ellos
shenzhen-dragons-covered = antes hay que destapar esos cuatro dragones
shenzhen-no-cell = los dragones necesitan una celda vacía o que tenga a uno de ellos
shenzhen-only-flower = solo admite la flor

shenzhen-aim = Despeja la mesa: sube los números del 1 al 9 y recoge los dragones de cada color en una celda.
shenzhen-lesson-build = Un número va sobre el número siguiente de cualquier otro palo.
shenzhen-lesson-up = Cada base va del 1 al 9 en un mismo palo.
shenzhen-lesson-cell = En una celda cabe una carta cualquiera, también un dragón.
shenzhen-lesson-collect = Cuando los cuatro dragones de un color están destapados, su botón los recoge y cierra una celda para siempre.

## Spider

spider = Spider
spider-blurb = Dos barajas en diez columnas. Ordena cada palo del rey al as.
spider-1 = Un palo
spider-2 = Dos palos
spider-4 = Cuatro palos
spider-daily-2 = Spider, dos palos
spider-daily-4 = Spider, cuatro palos
spider-deals-left = { $count ->
        [0] Sin repartos
        [one] 1 reparto más
       *[other] { $count } repartos más
    }
spider-next-higher = una carta solo va sobre otra del valor siguiente

spider-aim = Forma ocho escaleras de un mismo palo, del rey al as; cada una sale de la mesa al completarse.
spider-lesson-build = Una carta va sobre otra del valor siguiente, de cualquier palo, pero solo se mueven juntas las escaleras de un mismo palo.
spider-lesson-stock = El mazo reparte una carta a cada columna. Para ello no puede haber ninguna vacía.

## TriPeaks

tripeaks = Tres picos
tripeaks-blurb = Despeja tres picos subiendo o bajando de uno en uno. Las rachas suman.
tripeaks-streak = Racha
tripeaks-streak-of = Racha de { $count } · { $points }
tripeaks-next-pays = La siguiente da { $points }

tripeaks-aim = Despeja los tres picos jugando cartas que valgan uno más o uno menos que la carta superior del descarte.
tripeaks-lesson-build = Haz clic en una carta destapada que valga uno más o uno menos que la del descarte. Rey y as son consecutivos, y las rachas largas dan más puntos.

## Yukon

yukon = Yukón
yukon-blurb = Sin mazo. Cualquier carta boca arriba se mueve con lo que lleve encima.

yukon-aim = Lleva las 52 cartas a las bases, del as al rey. No hay mazo, y cualquier carta boca arriba se puede mover.
yukon-lesson-build = Una carta va sobre la del valor siguiente del otro color y se lleva todo lo que tenga encima, esté en orden o no.
