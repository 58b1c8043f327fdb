crowns = Five Crowns
crowns-blurb = Rummy in five suits against the computer, with a new wild each round.

## Options

crowns-person = Person
crowns-easy = Easy
crowns-normal = Normal
crowns-hard = Hard
crowns-computer = { $level } computer
crowns-computers = { $level } computers
crowns-people = { $people } people
crowns-people-and = { $people ->
        [0] { $computers }
        [one] Against { $computers }
       *[other] { $people } people and { $computers }
    }
crowns-alike-computers = { $count ->
        [one] one { $level } computer
       *[other] { $count } { $level } computers
    }
crowns-mixed-computers = { $count } computers, up to { $level }
crowns-one-round = one round of { $size }
crowns-hands = hands of { $first } to { $last }

## Moves and refusals

crowns-why-melded = your hand already melds, so any card will do before you go out
crowns-why-wild = it is wild, and fits any meld
crowns-why-lowers = it brings your penalty from { $before } down to { $after }
crowns-why-promising = it goes with cards that you hold
crowns-why-unhelpful = the { $card } would not lower your penalty
crowns-why-may-do-better = the { $card } would save only { $saving }, and the stock may do better
crowns-why-out = everything else melds
crowns-why-last-turn = it leaves the lowest penalty, { $after }
crowns-why-loose = it fits no meld, and costs { $points }
crowns-why-keeps-promise = the rest has the best chance to meld, at a penalty of { $after } for now
crowns-why-scored = this round is scored
crowns-move-take = take the discard
crowns-move-discard = discard the { $card }
crowns-move-out = go out, discarding the { $card }
crowns-move-next = start the next round
crowns-draw-first = draw a card or take the discard first
crowns-discard-first = you have drawn already, so now discard a card
crowns-not-in-hand = the { $card } is not in the hand
crowns-does-not-meld = to go out, all the other cards must be in books and runs
crowns-someone-is-out = someone has gone out already
crowns-round-goes-on = the round is not over
crowns-round-is-over = the round is over

## Faults in what was typed

crowns-not-a-seat = a seat is person, easy, normal or hard, not “{ $word }”
crowns-seat-count = there are 2 to 7 seats, joined by +, not { $count }
crowns-not-a-size = a hand size is 3 to 13, not “{ $word }”
crowns-hands-shrink = hands grow, so they cannot run from { $first } to { $last }
crowns-hand-length = a hand has 1 to 14 cards, not { $count }
crowns-foreign-card = { $card } is not a card of Five Crowns, which has 3 to King and Jokers
crowns-too-many = { $card } appears { $times } times, and the deck has only { $printed }
crowns-not-a-phase = phase is draw, discard or scored
crowns-wrong-hand-length = h{ $seat } has { $found ->
        [one] 1 card
       *[other] { $found } cards
    }, not { $expected }
crowns-taken-not-held = { $card } is not in h{ $seat }
crowns-sheet-length = { $scored ->
        [one] 1 round
       *[other] { $scored } rounds
    } scored so far, not { $found }
crowns-no-discard = the discard pile cannot be empty between turns
crowns-wrong-phase = a round is scored exactly when the turn is back with the seat that went out
crowns-out-without-melds = h{ $seat } does not meld, so it cannot have gone out

## The table

crowns-stock = Stock · { $count }
crowns-discards = Discards
crowns-round = Round { $round } of { $rounds }
crowns-wilds = { $rank }s are wild
crowns-jokers-too = and so are Jokers
crowns-placed = { $place }. { $name }
crowns-lead = first
crowns-new = new
crowns-hidden = Your cards are hidden
crowns-cover-gone-out = { $name } has gone out, so this is the last turn.
crowns-gap = Gap
crowns-hide = Hide My Cards
crowns-scores = Scores
crowns-sheet-leading = ★ { $total }
crowns-speech-gap = Open or close a gap before the selected card
crowns-short-penalty = in hand { $points }
refusal-strict-table = this table has no undo and no hints
refusal-others-turn = with several people, Undo only puts back a discard that you have just taken
crowns-penalty = Penalty in hand { $points }
crowns-drew = drew a card
crowns-took = took { $card }
crowns-threw = threw { $card }
crowns-out-with = out with { $card }
crowns-went-out = went out
crowns-has-gone-out = { $name } went out!
crowns-points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
crowns-pass-to = Pass to { $name }
crowns-can-go-out = You can go out
crowns-by-discarding = by discarding { $card }
crowns-your-turn = Your turn
crowns-your-last-turn = Your last turn
crowns-turn-of = { $name }’s turn
crowns-last-turn-of = { $name }’s last turn
crowns-draw-or-take = Draw, or take the discard
crowns-discard-a-card = Discard a card
crowns-melds = Melds
crowns-rank = Rank
crowns-suit = Suit
crowns-go-out = Go Out
crowns-next-round = Next Round
crowns-reveal = Show My Cards
crowns-score-sheet = Score sheet
crowns-sheet-hand = Hand
crowns-sheet-total = Total
crowns-you-win = You win!
crowns-wins = { $name } wins
crowns-tie = A tie: { $names }

## For a screen reader

crowns-speech-wild = { $card }, wild
crowns-speech-stock = Stock, { $cards }
crowns-speech-discards = Discard pile, { $top }
crowns-speech-in-hand = { $card }, in hand
crowns-speech-selected = { $card }, in hand, selected
crowns-speech-melds = Sort by melds
crowns-speech-rank = Sort by rank
crowns-speech-suit = Sort by suit
crowns-speech-reveal = Pass to { $name }, then show my cards
crowns-speech-seat = { $name }, total { $total }, { $state }
crowns-speech-scored = { $result }: { $cards }
crowns-said-drew = { $name } drew { $card }
crowns-said-drew-unseen = { $name } drew a card
crowns-said-took = { $name } took { $card }
crowns-said-threw = { $name } threw { $card }
crowns-said-out = { $name } went out with { $card }; everyone else has one last turn
crowns-said-round = round { $round }, { $wild }
crowns-said-round-over = { $deed }. The round is over
crowns-said-game-over = { $deed }. { $winners }

## Ways to play

setup-title = Ways to play
setup-other-ways = Other ways
setup-solitaire = Solitaire
setup-together = Together, on other machines
setup-pad = Score pad for real cards
setup-strict = No undo and no hints
setup-rounds = Rounds
setup-seats = Seats
setup-standard = Standard (11)
setup-simplified = Simplified (4)
setup-single = Single Round
setup-custom = Custom
setup-cards = cards in a hand
setup-first = cards in the first round
setup-last = cards in the last round
setup-seat = Seat { $number }

## Score a Hand

score-hand-title = Score a Five Crowns hand
score-hand-cards = Cards
score-hand-example = 5H 5S W 10R   (R is stars, W a Joker)
score-hand-wild = Wild
score-hand-by-size = By hand size
score-hand-clear = Clear
score-hand-no-round = no round deals { $count ->
        [one] 1 card
       *[other] { $count } cards
    }; choose the wild rank above
score-hand-all-meld = Penalty { $points }: everything melds
score-hand-left = Penalty { $points }: { $cards } left over

crowns-aim = Arrange your whole hand into books and runs before the others do; the lowest total wins.
crowns-lesson-stock = Start your turn by taking the top of the stock or of the discard pile.
crowns-lesson-build = End it with a discard. Keep three or more of one rank, or of one suit in a row; wilds stand for any card.
crowns-lesson-up = When all the rest melds, go out. The others get one last turn, and what they cannot meld counts against them.

## The score pad

pad-title = Score pad
pad-score-hand = Score a Hand
pad-cell = { $name }, round of { $size }
pad-enter = Enter { $points } for { $name }, round of { $size }
pad-add = Add a Player
pad-remove = Remove the Last
pad-new-game = Start Afresh
pad-clear-question = Clear all the scores? The names stay.
pad-clear-finished = Clear the scores? The game stays in the statistics of People.
