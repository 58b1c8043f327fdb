# What can be wrong with a file or an argument. Cards, piles and keys appear here as files write them.

fault-in-file = { $path }: { $fault }
fault-in-line = línea { $line }: { $cause }
fault-too-large = el archivo supera el límite de 16 MiB
fault-no-game = aquí no hay ninguna partida: una partida empieza con una línea como «game: klondike»
fault-not-text = la línea { $line } no es UTF-8 ni UTF-16 con marca de orden de bytes; guarda el archivo como texto UTF-8
fault-too-many-lines = la partida tiene más de 150 000 líneas, y el límite es de 100 000 jugadas
fault-line-too-long = { $key } supera el límite de 64 KiB
remark-cut-short = a esta partida guardada le falta la última línea, así que puede estar incompleta
remark-passed-over = se omitió la línea { $line }, «{ $text }»{ $others ->
        [0] {""}
        [one] , y 1 línea más
       *[other] , y { $others } líneas más
    }
fault-cut-short = el archivo está incompleto
fault-other-game = contiene una partida de { $game }
fault-not-a-move = línea { $line }, jugada { $number }: «{ $word }» no es una jugada
fault-illegal-move = línea { $line }, jugada { $number }: { $word } no se puede jugar aquí: { $reason }
fault-job-died = algo falló dentro de Cardroom

fault-not-a-field = se esperaba «nombre: valor», como «game: klondike», y no «{ $word }»
fault-repeated = { $key } ya figura en la línea { $first }
fault-second-game = game ya figura en la línea { $first }; separa las partidas con ---
fault-newer-format = el formato { $found } es de un Cardroom más reciente; este lee hasta el formato { $known }
fault-unnamed-game = falta el nombre del juego: añade una línea como «game: klondike»
fault-unknown-game = «{ $word }» no es un juego; los juegos son { $games }
fault-no-start = la partida no tiene inicio: añade una línea como «deal: 1» o escribe sus montones
fault-too-many-moves = la partida supera el límite de 100 000 jugadas
fault-steps = los pasos no coinciden con las jugadas
fault-deal-number = un número de reparto es un entero de 1 a 2147483647, no «{ $word }»
fault-attempt-id = un identificador de intento tiene 16 dígitos hexadecimales
fault-unknown-key = «{ $key }» no es un montón ni un ajuste de este juego
fault-out-of-range = { $key } admite un número de { $least } a { $most }, no «{ $word }»
fault-bad-value = { $key } admite { $expected }, no «{ $word }»
expected-chosen = any, winnable, easy, medium, hard, daily o numbered
expected-boolean = true o false
expected-names = una lista JSON de cadenas
expected-score = un número entero
expected-day = una fecha como 2026-12-31
expected-hand-orders = una lista con el orden de cada mano, tal como la escribe Cardroom
expected-seconds = segundos
expected-marks = undo, hint, shown, restarted, timed, written, stand-in y known

fault-not-a-setting = una opción se escribe clave=valor, no «{ $word }»
fault-unknown-option = «{ $key }» no es una opción de este juego, que { $count ->
        [0] no tiene ninguna
       *[other] tiene { $known }
    }
fault-option-value = { $key } es { $known }, no «{ $word }»
fault-option-twice = { $key } tiene dos valores distintos
fault-option-range = { $key } es un número del { $least } al { $most }, no «{ $word }»

fault-not-a-card = «{ $word }» no es una carta
fault-foreign-card = { $card } no es una carta de este juego
fault-surplus = { $card } aparece { $times ->
        [2] dos veces
       *[other] { $times } veces
    }
fault-missing = { $count ->
        [one] falta
       *[other] faltan
    } { $cards }
fault-many-missing = faltan { $count } cartas, entre ellas { $cards }
fault-several = { $causes }
fault-face-down-in = { $card } está boca abajo, y en { $pile } no puede estarlo
fault-face-down-on-face-up = { $card } está boca abajo sobre una carta boca arriba
fault-row-length = { $row } tiene { $found ->
        [one] 1 lugar
       *[other] { $found } lugares
    }, no { $expected } (escribe -- para un hueco)
fault-in-pile = { $pile } { $fault }
fault-foundation-start = no está en orden: una base no puede empezar con { $card }
fault-out-of-order = no está en orden: { $card } no puede ir después de { $below }
fault-face-down = tiene una carta boca abajo, y en este juego no las hay
fault-crowded-cell = tiene { $count } cartas, y en una celda solo cabe una
fault-crowded-place = tiene { $count } cartas, y en un lugar solo cabe una

fault-settings-damaged = el archivo está dañado
fault-settings-newer = el archivo es de un Cardroom más reciente
fault-settings-values = no se puede usar el valor de { $keys }
