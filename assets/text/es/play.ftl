## Los personajes

character-name =
    { $who ->
       *[robo] Robi
        [turtle] Tortuga
        [fox] Zorro
        [owl] Búho
        [champion] Campeón
    }
character-title =
    { $who ->
       *[robo] Robi Novato
        [turtle] Tortuga Pensativa
        [fox] Zorro Astuto
        [owl] Gran Maestro Búho
        [champion] Búho Campeón
    }
character-level =
    { $who ->
       *[robo] Amistoso
        [turtle] Pensativa
        [fox] Astuto
        [owl] Experto
        [champion] Nivel máximo
    }
character-in-mood = { character-name } { mood }
star-for-a-draw = Empata y gana la estrella
tickle = Hacerle cosquillas a { $who }

## Los ánimos

mood =
    { $who ->
        [turtle] { $mood ->
           *[sleepy] Dormilona
            [dreamy] Soñadora
            [hungry] Comilona
            [playful] Juguetona
            [humming] Cantarina
        }
       *[other] { $mood ->
           *[sleepy] Dormilón
            [dreamy] Soñador
            [hungry] Comilón
            [playful] Juguetón
            [humming] Cantarín
        }
    }
moods = Humores
moods-prompt = El primero es el más fácil. ¡Toca un dibujo!
moods-harder = Aún más difícil
mood-beaten = ya le ganaste

## Los turnos

you = Tú
two-players = Dos personas
turn-yours = Te toca.
turn-of = Le toca a { $who }.
turn-thinking = { $who } está pensando…
turn-moving = { $who } está moviendo.
turn-wait = Le toca a { $who }. ¡Luego vas tú!
turn-stepping = ¡Allá va!
praise-jump = ¡Te comiste una!
chain-count =
    { $count ->
       *[1] ¡Uno!
        [2] ¡Dos!
        [3] ¡Tres!
        [4] ¡Cuatro!
        [5] ¡Cinco!
        [6] ¡Seis!
        [7] ¡Siete!
        [8] ¡Ocho!
        [9] ¡Nueve!
    }
praise-chain = ¡Guau, { $count } saltos seguidos!
praise-king = ¡Hiciste una dama!
draw-warning =
    { $way ->
        [crown] Come o haz una dama,
        [step] Come o mueve una ficha normal,
       *[jump] Busca cómo comer,
    } { $turns ->
        [one] o será empate.
       *[other] o será empate en { $turns } turnos.
    }
repetition-warning = Se repiten las mismas jugadas. Prueba una nueva, o puede ser empate.

## Los botones

undo = Deshacer
hint = Pista
restart = Reiniciar
again = Otra partida
play-with = Con { $who }
keep-playing = Seguir jugando
restart-title = ¿Empezar de nuevo?
restart-text = Las fichas volverán al principio.
aside-no-undo = Todavía no hay nada que deshacer.
aside-no-hint = Pide una pista cuando te toque.
hint-piece = Prueba esta ficha.
hint-square = Puede ir aquí.
hint-first-hop = Puede ir aquí y luego saltar otra vez.
hint-take-back = Toca esta ficha para que regrese, y prueba otro camino.

## Otro intento

second-try-one = Mira, { $who } podría comerte una ficha. ¿Pruebas otra jugada?
second-try-more = Mira, { $who } podría comerte más de una. ¿Pruebas otra jugada?
second-try = Probar otra
second-try-refuse = Seguir así

## La regla de la casa

house-rule = Regla casera
house-rule-jumps = Puedes saltar, pero solo si quieres.
stop-chain = Parar aquí

## Finales

end-no-pieces = { $who } se quedó sin fichas.
end-blocked = { $who } no tiene adónde moverse.
end-repetition = La misma posición salió tres veces. ¡Es un empate!
end-no-progress = Hace mucho que no pasa nada nuevo. ¡Es un empate!
end-new-star = ¡Ganaste la estrella de { $who }!
end-won = ¡Le ganaste a { $who }!
end-star-for-a-draw = ¡Empate! ¡Ganaste la estrella de Campeón!
end-held = ¡Lograste empatar con Campeón!
end-gold-rim = ¡Y sin ayuda! ¡Tu estrella tiene borde de oro!
end-another-go = ¿Otra partida?
end-how-about = ¿Y si juegas con { $who }?
end-wins = ¡Ganó { $who }!
end-head-start = ¿Y si le damos ventaja a { $who }?
end-piece-back = ¿Y si le devolvemos una ficha a { $who }?
