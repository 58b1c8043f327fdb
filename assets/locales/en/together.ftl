# Playing together.

menu-together = Together
menu-return = Return to { $game }{ $count ->
        [0] {""}
       *[other] {" "}with { $names }
    }
action-host = Host a Table…
action-join = Join a Table…
action-copy-invitation = Copy Invitation
action-chat = People and Chat
action-leave = Leave the Table…
chooser-together = Play together
statistics-solo = Solo
window-title-your-turn = Your turn – { $game } – Cardroom
table-mode = { $mode ->
       *[together] one board
        [race] race
        [seats] own screens
    }
table-title = { $game }, { $mode }
remark-invitation-copied = The invitation is on the clipboard.
remark-leave-first = Leave this table first, from the Together menu.
refusal-too-soon = the host has yet to answer your last move

## Hosting and joining

host-title = Host a table
host-mode = Table
host-mode-note = { $mode ->
        [race] Two to seven people play the same deal, each on their own board. The first to win takes it.
       *[together] Two to four people play the same cards at once, and see each other’s pointers.
    }
host-people = People
host-computers = Computers
host-secret-deal = None: a secret shuffle
host-where = The others are
host-at-home = In this home
host-elsewhere-choice = Somewhere else
host-more-ways = More ways
host-relay = Relay
host-relay-usual = The nearest public one
relay-note-public = The computers find each other through a public relay run by the company n0. It sees their addresses and how much they send, but never your cards, names or chat.
relay-note-own = The computers find each other through the relay at { $relay }. Whoever runs it sees their addresses and how much they send, but never your cards, names or chat.
relay-bad = a relay’s address looks like https://relay.example.org
host-public = Forwarded port
host-server = A server
host-address = Address
host-loopback = { $address } (this computer only)
host-list = List it on my home network
host-here-note = For people on your own network or VPN. Nothing goes over the internet.
host-public-example = example.org:7457
host-public-note = For guests elsewhere. Your router must forward that TCP port ({ $port } unless you give one) to this computer.
host-server-note = Paste the line that “cardroom serve” prints. It is kept for next time.
host-choice = { $label }: { $chosen }
host-open = Open Table
join-title = Join a table
join-name = Your name
join-needs-name = give the name that the others will see
join-invitation = Invitation
join-paste-here = Paste it here
join-note = The host can copy an invitation and send it to you.
join-nearby = On your home network
join-look = Look for tables there
join-none-nearby = None so far. The host must tick “List it on my home network”.
join-listed = { $game }, { $mode }, with { $name }
join-button = Join
text-cut = Cut
text-copy = Copy
text-paste = Paste
text-select-all = Select All
change-game-title = Change the game
change-game-note = Everyone stays seated, and the invitation stays the same.
change-game-button = Change for Everyone
change-game-alone = Play It Alone…
button-change-game = Change Game…
move-title = Move to the other table?
move-text = That invitation is for another table. Your seat here waits for you in the Together menu.
move-text-host = That invitation is for another table. You host this one, so nobody can play here until you return by the Together menu.
button-move = Move
invitation-absent = an invitation starts with cardroom://
invitation-address = an address is a name or number, with a colon before any port
invitation-cut-short = the invitation is not whole; copy all of its line
invitation-ends-at-ampersand = the invitation stops before its “&”; on a command line put it in quotes, and otherwise copy all of its line
notice-seated-elsewhere = You are at this table already, in another Cardroom window.
remark-at-this-table = You are at this table already.
notice-seat-damaged = The file of one of your seats is damaged, and is kept as { $copy }. To return to that table, ask its host to free your seat and to send the invitation again.
notice-table-unreadable = The table in { $path } cannot be read: { $fault }. The file is left as it is, and is tried again whenever the table is opened. Its guests keep their seats.
fault-journal-start = its first line is damaged, or from a newer Cardroom
notice-table-mended = The file of a table of { $game } is damaged at line { $line }. All that could be read is restored. The file as it was found is kept as { $copy }.
notice-table-damaged = The host’s file of this table was damaged, so the latest moves may be lost. The table goes on from what could be read.
notice-bad-invitation = That table cannot be joined: { $fault }.
notice-cannot-host = The table cannot be opened: { $fault }.
launch-failed = Cardroom cannot run
launch-no-graphics = this computer’s graphics cannot draw the window. Install or update its graphics driver; on Linux, Mesa’s software renderer will do. The system said: { $fault }
launch-crashed = the window has failed. Your games are saved as you play, so start Cardroom again; if it fails again, update the graphics driver. The cause was: { $fault }
notice-cannot-keep-seat = Your seat cannot be noted in { $path }: { $fault }. If you quit, you cannot return to it.
host-elsewhere = another Cardroom is hosting from the same folder
host-cannot-listen = cannot host at { $address }: { $fault }

## Before the deal

connecting-title = Connecting…
connecting-text = Cardroom is calling the host.
returning-text = The host’s Cardroom does not answer, and is probably closed. You will be seated as soon as it is open.
not-open-title = The table is not open yet
first-title = Waiting for { $name }
first-text = The table that { $name } hosts does not answer, so you are probably the first. You will be seated as soon as it is open.
no-relay-title = No connection
outage-no-relay = Cardroom cannot reach the relay. You may be offline, a firewall may block Cardroom, or the relay may be down. It keeps trying.
outage-host-left = The host has left for now. Your seat waits, and the game goes on when the table is open again.
outage-table-shut = { $name }’s table has stopped for now, on purpose. Your seat waits, and the game goes on when it is open again.
waiting-title = Waiting to be admitted
waiting-text = Check with the host that their screen shows:
lobby-title = Lobby
lobby-secret-deal = a secret shuffle
lobby-numbered-deal = deal { $number }
lobby-invite = Send the invitation to those whom you want at the table.
lobby-can-start = Start when everyone is here.
lobby-waits-for = { $name } will start the game.
lobby-address = The table is at { $address }.
lobby-start = Start
lobby-add-seat = Add a Seat
lobby-add-computer = Add a Computer
lobby-drop-seat = Drop a Free Seat
lobby-drop-computer = Drop a Computer
reach-checking = Checking that other homes can reach the table…
reach-online = The table can be reached from other homes, and from this one.
reach-offline = Other homes cannot reach the table just now. You may be offline, a firewall may block Cardroom, or the relay may be down. It keeps trying.
reach-home = Only people on your own network can reach the table, at { $address }. If they cannot, allow Cardroom in this computer’s firewall.
button-open-up = Open to Other Homes…
open-up-title = Open the table to other homes?
open-up-text = Everyone keeps their seat. Copy the invitation again for those who live elsewhere.
knock-text = { $name } asks for a seat. Admit them if their screen shows:
knock-admit = Admit
knock-decline = Decline
failure-title = Not connected
failure-damaged-title = The table cannot be opened
failure-unreachable = Nothing answers at { $address }. Ask the host whether Cardroom is running. If you are in another home, the host must open the table to other homes and send a new invitation. In the same home, a firewall on the host’s computer may be blocking Cardroom.
failure-certificate = The machine at { $address } does not have the certificate that the invitation names, so nothing was sent to it. Ask the host for a fresh invitation.
failure-servers-own = That is a server’s own invitation, and not a table’s. With it you can host a table on that server.
failure-full = The table is full. Ask the host to add a seat, and try again.
failure-closed = The table has been closed. Ask the host for a new invitation.
failure-expired = The table has expired, because nobody came to it for a long time. Ask the host for a new invitation.
failure-no-such-table = The host has no such table. It may have been closed long ago. Ask the host for a new invitation.
failure-damaged = The host cannot read the file of one of its tables, and it may be this one. Every seat is kept. Once the file is mended, return by the Together menu.
failure-older-knock = The host’s Cardroom is too old to admit you safely without an invitation. Ask the host for the invitation, or to update.
failure-removed = The host has freed your seat. To come back, use the invitation again and wait to be admitted.
failure-declined = The host did not admit you. Talk to them, and try again.
failure-displaced = Your seat has been taken up from another window. Try again to bring it back here.
failure-not-understood = The host sent something that this Cardroom does not understand. Update both to the same version.
failure-other = { $reason }.

## At the table

people-title = At the table
people-you = { $name } (you)
people-free = Free seat
people-host = host
people-away = away
people-ready = ready
people-resigned = gave up at { $percent }%
button-back-to-table = Back to the Table
people-computer = computer plays
people-to-move = to move
people-remove = Remove { $name }
people-stand-in = Let a Computer Play
people-idle = not moving
people-watch = Watch { $name }
tally-entry = { $name } { $wins }
tally-wins = Wins at this table: { $entries }
tally-boards = Won together: { $won } of { $played }
awaited-missing = Still missing: { $names }
awaited-rematch = The next game is dealt when { $names } { $count ->
        [one] is
       *[other] are
    } ready.
watching-title = You are watching { $name }
watching-text = These are their cards, as they move them.
button-stop-watching = Stop Watching
stood-in-title = A computer plays for you
stood-in-text = You can take your cards back at any time.
button-take-over = I’m Back
finishing-text = You can still finish your own game.
button-stop-here = Stop Here
remark-no-help-in-contest = there are no hints where people play against each other
refusal-just-dealt = cards were dealt only a moment ago
people-progress = { $name }, { $percent } percent
chat-title = Chat
chat-hint = Say something…
chat-hint-typing = Esc goes back to the cards
chat-unsent = Not sent yet: { $text }
news-chat-waits = Your line is not sent yet. It goes when the host can be reached.
chat-name = { $name }:
crowns-waiting = Waiting for others
reconnecting = The connection to the host has broken. Your seat waits, and Cardroom keeps trying.
stalled = The game stands still on the host’s side: { $reason }.
news-seated = You are at the table of { $game }.
news-waiting = Waiting to be admitted, with the code { $code }.
news-joined = { $name } has joined.
news-left = { $name } has left.
news-away = { $name } is away.
news-back = { $name } is back.
news-stand-in = A computer plays for { $name }.
news-resigned = { $name } has given up.
news-ready = { $name } is ready.
news-knock = { $name } asks for a seat, with the code { $code }.
news-countdown = The race starts in { $seconds ->
        [one] 1 second.
       *[other] { $seconds } seconds.
    }
news-undid = { $name } took back a move.
news-redid = { $name } made a move again.
news-dealt = { $name } dealt.
news-just-dealt = { $name } has just dealt.
news-outlook = { $name } asked about the chances. { $answer }
news-switched = { $name } has changed the game to { $game }, { $mode }.
ending-finished-too = You finished your game too.
connecting-to = Cardroom is calling { $name }.
news-idle = { $name } has not moved for a while.
news-finished = { $name } has finished too.
news-asked-hint = { $name } asked for a hint.
news-asked-outlook = { $name } asked whether the game can still be won.
news-repeated = { $name } dealt the same cards again.
news-reviews = { $name } is looking at the review.
ending-undos = { $undos ->
        [0] no undo
        [one] 1 undo
       *[other] { $undos } undos
    } · { $share }
speech-by = { $name }: { $what }
speech-table-dealt = { $game } is dealt
speech-table-over = The game is over. { $outcome }
ending-together = You won together!
ending-you-win = You win the race!
ending-wins = { $name } wins the race
ending-over = The race is over
ending-time = after { $time }
ending-place = { $place }. { $name }
ending-share = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } · { $percent }%
button-rematch = Rematch
button-leave = Leave…

leave-title = Leave the table?
leave-text = If you leave for now, your seat waits for you in the Together menu.
leave-text-host = You are the host, so nobody can play while you are away. If you leave for now, the table waits in the Together menu. Closing it ends it for everyone.
button-leave-for-now = Leave for Now
button-give-up-seat = Give Up My Seat
button-close-table = Close the Table
button-stay = Stay
remove-title = Remove this guest?
remove-text = { $name } loses their seat. From then on, you admit each newcomer yourself.
button-remove = Remove
redeal-title = Deal again?
redeal-text = The present game ends for everyone at the table, with no result.
deal-now-title = Deal without waiting?
deal-now-text = { $names } { $count ->
        [one] has
       *[other] have
    } not asked for the next game yet.
repeat-for-all-text = The same cards are dealt again for everyone. The clock runs on, and the result is marked as restarted.
resign-title = Give up the race?
resign-text = Your progress stands. If nobody wins, whoever came furthest takes the race.
end-race-title = End the race for everyone?
end-race-text = Whoever has come furthest takes it.
button-end-race = End Race

## What a host answers

denial-unreadable = the message cannot be read: { $detail }
denial-not-text = a message is JSON text, not binary
denial-guest-older = your Cardroom speaks protocol { $found } and the host’s speaks { $known }, so you must update
denial-host-older = your Cardroom speaks protocol { $found } and the host’s speaks { $known }, so the host must update
denial-not-seated = open or join a table first
denial-already-seated = you have a seat already
denial-name = a name has 1 to { $most } characters, and no control character
denial-chat = a line of chat has 1 to { $most } characters
denial-hosts-key = that key cannot open tables here; use the server’s own invitation
denial-tables-key = that invitation is the server’s own, for opening tables; paste it under Host a Table
denial-too-many-tables = the server has all the tables that it can hold; try again later
denial-mode = a patience is played together or as a race, and Five Crowns in seats
denial-first-seat = the first seat is the opener’s, so it must be a person’s
denial-gone = there is no such table; it may have been closed
denial-closed = the table has been closed
denial-expired = the table has expired, because nobody came to it for a long time
denial-damaged = the file of a table cannot be read, and it may be this one; keep your seat, and try again once the host has mended it
denial-left = you have left the table
denial-older-knock = your Cardroom is too old to ask for a seat safely, so update it or use the invitation
denial-too-many-knocks = too many have asked for a seat just now; wait a minute, or use the invitation
denial-full = the table is full
denial-too-many-people = that game has seats for { $most }, and more people are at the table
denial-still-playing = that must wait until your own game is over
denial-too-long-to-review = this game has too many moves for a review
denial-race-begun = the race has begun; join when it is over
denial-removed = that seat is no longer yours
denial-declined = the host did not admit you
denial-displaced = your seat has been taken up from another connection
denial-opener-only = only the host can do that
denial-too-few = a race needs at least two people
denial-seats-free = every person’s seat must be taken, or given to a computer
denial-begun = the game has begun already
denial-not-begun = the game has not begun
denial-not-at-this-table = that is not done at this kind of table
denial-present = that person is here
denial-resigned = you have given up this race
denial-already-ready = you are ready already, and the round starts when all are
denial-not-a-move = “{ $word }” is not a move
denial-overtaken = someone else moved those cards first
denial-worn = this table has reached its limit of moves; open a new one

## A server's log

log-opened = table { $table }: opened for { $game }, { $mode }
log-restored = table { $table }: restored
log-game-over = table { $table }: a game is over
log-closed = table { $table }: closed
log-expired = table { $table }: expired
log-cannot-store = table { $table }: cannot be stored: { $fault }
log-relay-online = the relay answers, so other homes can reach this server
log-relay-offline = the relay does not answer; trying again
setup-computer = { $name } ({ $level })
