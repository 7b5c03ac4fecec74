## For grown-ups

rest = Time to stop
more-time = More time
more-time-text = { $name } has used today’s time. It begins again tomorrow.
more-time-ten = Ten more minutes
more-time-limit = Change the limit

## Each host gets ready for bed

robo-rest-yawn = My battery is so sleepy. Time to stop for today.
robo-rest-nightcap = Boop! Here comes my nightcap.
turtle-rest-yawn = Oh my, what a sleepy turtle. Time to stop for today.
turtle-rest-nightcap = Slowly, slowly, on goes my nightcap.
fox-rest-yawn = Even my tail is sleepy. Time to stop for today.
fox-rest-nightcap = One last trick: on goes my nightcap!
owl-rest-yawn = Even an owl gets sleepy. Time to stop for today.
owl-rest-nightcap = Now, where is my nightcap? Here it is.

## The last thing that the child did today

robo-rest-trail = Today you found the way on the trail!
robo-rest-puzzle = Today you solved a puzzle!
robo-rest-won = Today you won a game!
robo-rest-played = Today you played checkers, one move at a time.
robo-rest-visit = Today you came to see me. Thank you!
turtle-rest-trail = Today you found the way on the trail!
turtle-rest-puzzle = Today you solved a puzzle!
turtle-rest-won = Today you won a game!
turtle-rest-played = Today you played checkers, one move at a time.
turtle-rest-visit = Today you came to see me. Thank you!
fox-rest-trail = Today you found the way on the trail!
fox-rest-puzzle = Today you solved a puzzle!
fox-rest-won = Today you won a game!
fox-rest-played = Today you played checkers, one move at a time.
fox-rest-visit = Today you came to see me. Thank you!
owl-rest-trail = Today you found the way on the trail!
owl-rest-puzzle = Today you solved a puzzle!
owl-rest-won = Today you won a game!
owl-rest-played = Today you played checkers, one move at a time.
owl-rest-visit = Today you came to see me. Thank you!

## Something for a real board, in each land

robo-rest-meadow = Find a real board, and show a grown-up how to jump. Good night!
turtle-rest-woods = Play on a real board. Before each move, ask: is it safe? Good night!
turtle-rest-cove = On a real board, show someone how to give one and take two. Good night!
fox-rest-peaks = On a real board, catch a grown-up’s king with two of yours. Good night!
fox-rest-dunes = Set up a real board all by yourself, and race for the middle. Good night!
owl-rest-castle = Ask someone for a game on a real board, and swap sides halfway. Good night!
