# The home, the calendar, introductions, and the news at the end of a game.

lesson-alternating = Baja alternando colores: una carta roja va sobre la negra del valor siguiente, y una negra sobre una roja.
lesson-foundations = Cada base empieza con un as y sube por su palo hasta el rey.
lesson-kings-only = Solo un rey, con lo que lleve encima, puede ocupar una columna vacía.
lesson-any-card = Cualquier carta o escalera puede ocupar una columna vacía, así que conviene conservar una libre.
lesson-one-pass = Cuando nada encaje, roba una carta del mazo. Solo hay una vuelta.

## A newcomer

guide-new-to = ¿No conoces { $game }?
guide-got-it = Entendido
guide-step = Jugada { $step } de { $steps }
guide-stop = Dejar la guía
guide-play-on = Seguir
guide-done = Esa es la idea
guide-done-text = H te da una pista en cualquier momento, y F1, las reglas completas. Este reparto es de práctica y no cuenta en tus totales.
guide-one-more = Una cosa más. { $lesson }

## Show Me

showing-title = Demostración en curso
showing-text = Cualquier tecla o clic la detiene.
showing-stop = Detener

## The status line

status-winnable = Reparto ganable
status-graded = { $grade }, reparto ganable
status-perfect-possible = Admite puntuación perfecta
status-day-won = Día ganado

## The home and the calendar

home-today = Repartos de hoy · { $date }
home-daily-spoken = Reparto diario de { $game }, { $state }
daily-new = sin jugar
daily-begun = en curso
daily-stuck = sin salida
daily-lost = perdido
daily-won = ganado
home-continue = Continuar
home-table-waits = Tu asiento te espera
home-host = Crea una mesa, cerca o lejos
home-join = Pega una invitación
home-puzzles = { $count ->
        [one] Te espera 1 problema
       *[other] Te esperan { $count } problemas
    }
home-puzzles-detail = De tus propias partidas
home-coach = Problemas sacados de tus errores
home-choose-set = Elegir mis repartos
calendar-set = Tus repartos diarios
calendar-set-done = Hecho
calendar-others = Los demás
home-standing = { $won ->
        [one] 1 ganada
       *[other] { $won } ganadas
    } de { $played }{ $streak ->
        [0] {""}
        [one] {""}
       *[other] {" "}· racha { $streak }
    }
button-calendar = Calendario
calendar-title = Repartos diarios
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-month = { FORM($month, "heading") } de { $year }
calendar-all-games = Todos los juegos
calendar-run = { $count ->
        [0] Gana uno y empieza una racha
        [one] Racha de 1 día
       *[other] { $count } días seguidos
    }
calendar-day = { $date }: ganaste en { $games }; { $stars }
calendar-day-lost = { $date }: jugado, sin ganar
daily-par = par { $par }
star-won = Ganado
star-clean = Sin deshacer ni pistas
star-par = En { $par } jugadas o menos
star-earned = Estrella conseguida
star-missed = Estrella sin conseguir
medal-bronze = bronce
medal-silver = plata
medal-gold = oro
medal-stars = { $stars ->
        [one] 1 estrella
       *[other] { $stars } estrellas
    }
medal-earned = { $stars } estrellas: { $medal }
medal-next = { $standing } · { $more } más para { $medal }
calendar-copy = Copiar
calendar-continue = Seguir
calendar-open = Abrir
date = { $day } de { $month } de { $year }
date-in-digits = { $day }/{ $month ->
        [10] 10
        [11] 11
        [12] 12
       *[other] 0{ $month }
    }/{ $year }
date-and-time = { $date } { $time }
month = { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
    .heading = { $month ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    }
weekday = { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
daily-moves = { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
daily-score = puntos: { $score }
daily-result-line = Cardroom, reparto diario de { $game }, { $date }: ganado { $manner } ({ $figures }).{ $run ->
        [0] {""}
        [one] {""}
       *[other] {" "}{ $run } días seguidos.
    }
remark-result-copied = Tu resultado está en el portapapeles. No revela nada del reparto.

## News at the end of a game

result-rounds = { $count ->
        [one] 1 ronda
       *[other] { $count } rondas
    }
news-won-before = Ya habías ganado este reparto, así que no cuenta en tus totales.
news-played-before = Ya habías jugado este reparto, así que no vale para ningún récord.
news-first-win = ¡Tu primera victoria en { $game }!
news-milestone = ¡Tu victoria número { $count } en { $game }!
news-streak = { $count } victorias seguidas.
news-longest-streak = { $count } victorias seguidas, tu mejor racha.
news-best-score = Tu mejor puntuación; antes era { $before }.
news-best-time = Tu mejor tiempo, por { $seconds ->
        [one] 1 segundo
       *[other] { $seconds } segundos
    }.
news-fewest-moves = Tu mínimo de jugadas; antes era { $before }.
news-bank = { $change } a la banca, que queda en { $bank }.
news-run-of-days = { $count } días seguidos ganando un reparto diario.
news-solver = El solucionador necesitó { $count } jugadas.
news-matched-solver = Tan pocas jugadas como el solucionador.
news-beat-solver = Menos jugadas que el solucionador, que hizo { $count }.
