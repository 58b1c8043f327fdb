custom = Tu propio solitario
custom-blurb = Elige tú las reglas. Las pistas y el repaso se adaptan a ellas.
bakers-game = Juego de Baker
bakers-game-blurb = El precursor de Carta blanca; se juega por palos.
eight-off = Ocho fuera
eight-off-blurb = Ocho celdas, por palos. Casi todos los repartos se pueden ganar.
seahaven = Torres de Seahaven
seahaven-blurb = Diez columnas cortas, por palos, y solo reyes en las vacías.
beleaguered-castle = Castillo sitiado
beleaguered-castle-blurb = Todas las cartas a la vista, y ninguna celda que ayude.
simple-simon = Simple Simon
simple-simon-blurb = Spider con una baraja, todo a la vista y sin mazo.
spiderette = Spiderette
spiderette-blurb = Spider de cuatro palos con una baraja, repartido como Klondike.
scorpion = Escorpión
scorpion-blurb = Cada carta se mueve con todo lo que lleva encima, hasta completar los palos.
russian = Solitario ruso
russian-blurb = Yukón por palos. Pocos repartos se pueden ganar.
gypsy = Gypsy
gypsy-blurb = Dos barajas alternando colores, con un mazo que reparte a cada columna.
canfield = Canfield
canfield-blurb = Cuatro columnas, una reserva de trece y bases que empiezan por un valor al azar.
custom-columns = { $count } columnas
custom-cells = { $count ->
        [one] 1 celda
       *[other] { $count } celdas
    }
part-decks = Barajas
part-columns = Columnas
part-stairs = Escalonado
part-rows = Filas enteras
part-hidden = Filas boca abajo
part-hidden-in = Hasta la columna
part-cells = Celdas libres
part-reserve = Reserva
part-build = Se baja
part-lift = Se mueve
part-spaces = Columnas vacías
part-stock = Mazo
part-passes = Vueltas
part-foundations = Bases
part-take-back = Cartas subidas
value-stairs = { $value ->
        [rising] creciente
        [falling] decreciente
       *[none] no
    }
value-build = { $value ->
        [in-suit] en el mismo palo
        [any-suit] en cualquier palo
       *[alternating] alternando colores
    }
value-lift = { $value ->
        [one-card] una carta cada vez
        [by-single-moves] una escalera, si hay sitio
        [suit-run] una escalera de un palo
        [anything] toda carta, con las de encima
       *[run] cualquier escalera
    }
value-spaces = { $value ->
        [kings] solo admiten reyes
        [none] se quedan vacías
       *[any] admiten cualquier carta
    }
value-stock = { $value ->
        [draw-one] se roba una
        [draw-three] se roban tres
        [columns] reparte a las columnas
        [filled-columns] reparte si no hay vacías
       *[none] no hay
    }
value-passes = { $value ->
        [unlimited] sin límite
       *[other] { $value }
    }
value-foundations = { $value ->
        [aces-dealt] con los ases ya puestos
        [first-card] desde la primera carta
        [whole-suits] solo palos completos
       *[aces] desde el as
    }
value-take-back = { $value ->
        [yes] pueden volver
       *[no] se quedan
    }
fault-rules-too-few-cards = no hay cartas para { $rows } filas enteras; el máximo es { $most }
fault-rules-left-over = el reparto deja cartas de sobra ({ $count }); añade un mazo, más filas o una celda para cada una
fault-rules-empty-stock = el reparto no deja cartas para el mazo; reparte menos filas o quita el mazo
fault-rules-no-suit-runs = alternando colores no se puede formar una escalera de un solo palo
fault-rules-stock-blocked = una columna que se queda vacía bloquearía el mazo para siempre
fault-rules-take-back = las cartas solo pueden volver de bases que empiezan con ases
fault-line-absent = no contiene reglas
fault-line-cut = la línea está cortada y le falta «{ $key }»
notice-bad-patience = Ese solitario no se puede jugar: { $fault }.
own-start = Partir de
own-changed = Reglas modificadas
own-name = Nombre
own-name-hint = para guardarlo con tus juegos
own-play-heading = El juego
own-picture = Un reparto con estas reglas
own-measuring = Calculando con qué frecuencia se puede ganar…
own-share = Se puede ganar cerca del { $percent } % de los repartos
own-share-between = Se puede ganar entre el { $least } y el { $most } % de los repartos
own-counts = Viendo todas las cartas se ganaron { $won } de { $count } repartos. Imposibles: { $lost }. Sin decidir: { $undecided }.
own-play = Jugar
own-keep = Guardar
own-replace = Sustituir el guardado
own-copy = Copiar como línea
own-copied = Copiado, para enviarlo
own-remove = Quitar de mis juegos
own-last-played = Como la última vez
rules-of-own = Estas son las reglas que has elegido; se cambian en Juego › Cambiar las reglas. Ponle nombre a un solitario para guardarlo con tus juegos. «Copiar como línea» da una línea que otra persona puede pegar en Cardroom. Solo hay una partida propia en curso a la vez.
rules-aim-up = Lleva las { $count } cartas a las bases.
rules-aim-suits = Forma { $count } escaleras del rey al as, cada una de un solo palo.
rules-deal = El reparto
rules-decks = { $count ->
        [one] Se juega con una baraja.
       *[other] Se juega con { $count } barajas.
    }
rules-even-columns = Cada una de las { $columns } columnas empieza con { $count ->
        [one] una carta.
       *[other] { $count } cartas.
    }
rules-uneven-columns = Las { $columns } columnas tienen al principio de { $least } a { $most } cartas.
rules-hidden = { $count ->
        [0] Todas están boca arriba.
        [one] Una carta está boca abajo, y se voltea al quedar libre.
       *[other] En total, { $count } están boca abajo, y cada una se voltea al quedar libre.
    }
rules-reserve = Cartas en la reserva: { $count }. La superior se puede jugar.
rules-first-card = Una carta empieza en una base.
rules-aces-dealt = Los ases no están entre ellas.
rules-rest-in-cells = { $count ->
        [one] La última carta empieza en una celda.
       *[other] Las últimas { $count } empiezan en las celdas.
    }
rules-rest-in-stock = { $count ->
        [one] La última carta forma el mazo.
       *[other] Las otras { $count } forman el mazo.
    }
rules-building = Las columnas
rules-build = { $value ->
        [in-suit] En las columnas, una carta va sobre la siguiente de su mismo palo.
        [any-suit] En las columnas, una carta va sobre otra del valor siguiente, de cualquier palo.
       *[alternating] En las columnas, una carta roja va sobre la negra del valor siguiente, y una negra sobre una roja.
    }
rules-build-round = Los valores dan la vuelta, así que un rey va sobre un as.
rules-spaces = { $value ->
        [kings] Solo un rey puede ocupar una columna vacía.
        [none] No se puede llevar ninguna carta a una columna vacía.
       *[any] Cualquier carta puede ocupar una columna vacía.
    }
rules-spaces-after-reserve = La reserva ocupa al instante una columna vacía, hasta que se agota. Después, la regla es esta: { $then }
rules-moving = Qué se mueve
rules-lift = { $value ->
        [one-card] Solo se mueve la última carta de una columna.
        [by-single-moves] Una escalera se mueve entera si hay sitio para trasladarla carta a carta.
        [suit-run] Una escalera solo se mueve entera si es toda del mismo palo.
        [anything] Cualquier carta boca arriba se mueve con todo lo que lleva encima, esté ordenado o no.
       *[run] Una escalera se mueve entera, y también cualquier tramo final de ella.
    }
rules-room-both = Cuenta las celdas vacías, suma uno y duplica por cada columna vacía que no sea la de destino.
rules-room-cells = Es decir, tantas cartas como celdas vacías haya, más una.
rules-room-columns = Es decir, una carta, y el doble por cada columna vacía que no sea la de destino.
rules-foundations = Las bases
rules-up = { $value ->
        [aces-dealt] Los ases empiezan en las bases, y cada una sube por su palo hasta el rey.
        [first-card] La primera carta repartida abre una base, y las demás empiezan por ese mismo valor. Cada una sube por su palo, con el as después del rey.
        [whole-suits] No suben cartas sueltas. Un palo se retira por sí solo al completarse del rey al as al final de una columna.
       *[aces] Cada base empieza con un as y sube por su palo hasta el rey.
    }
rules-takes-back = La carta superior de una base puede volver a una columna.
rules-stays-up = La carta que sube ya no baja.
rules-cells = Las celdas
rules-cells-hold = { $count ->
        [one] La celda guarda una carta cualquiera hasta que tengas sitio para ella.
       *[other] Cada una de las { $count } celdas guarda una carta cualquiera hasta que tengas sitio para ella.
    }
rules-stock = El mazo
rules-draw = Un clic en el mazo pasa { $count ->
        [one] una carta
       *[other] { $count } cartas
    } al descarte, cuya carta superior se puede jugar.
rules-passes = { $count ->
        [0] Con el mazo vacío, puedes voltear el descarte cuantas veces quieras.
        [one] Solo hay una vuelta al mazo.
       *[other] Con el mazo vacío, puedes voltear el descarte, hasta { $count } vueltas en total.
    }
rules-deal-row = Un clic en el mazo reparte una carta a cada columna, desde la izquierda, mientras queden cartas.
rules-deal-filled = Ocupa antes todas las columnas vacías, salvo que no queden cartas suficientes.
rules-deal-any-time = Puedes repartir en cualquier momento.
