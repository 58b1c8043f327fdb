golf = Golf
golf-blurb = Run the columns onto the waste, up or down. The lowest score is best.
golf-queen = A Queen goes on a King
golf-stop = Nothing goes on a King
golf-wrap = King and Ace are neighbours
golf-king-stops = nothing goes on a King, so draw
golf-last-card-only = only the last card of a column can be played

golf-aim = Clear the seven columns by playing cards one rank above or below the top of the waste.
golf-lesson-build = Click the last card of a column if it is one rank above or below the waste, in any suit.
