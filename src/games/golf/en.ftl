golf = Golf
golf-blurb = Run the columns onto the waste, up or down. The lowest score is best.
golf-queen = A Queen goes on a King
golf-stop = Nothing goes on a King
golf-wrap = King and Ace are neighbours
golf-king-stops = nothing goes on a King, so draw
