# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_cardroom_global_optspecs
    string join \n game= deal= o/option= open= join= json h/help V/version
end

function __fish_cardroom_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_cardroom_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_cardroom_using_subcommand
    set -l cmd (__fish_cardroom_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c cardroom -n "__fish_cardroom_needs_command" -l game -d 'Open the window at this game' -r
complete -c cardroom -n "__fish_cardroom_needs_command" -l deal -d 'Start this deal, from 1 to 2147483647' -r
complete -c cardroom -n "__fish_cardroom_needs_command" -s o -l option -d 'Start a game with this option, such as draw=3' -r
complete -c cardroom -n "__fish_cardroom_needs_command" -l open -d 'Open a game file' -r -F
complete -c cardroom -n "__fish_cardroom_needs_command" -l join -d 'Join the table of an invitation. Put it in quotes, or the shell cuts it at its &' -r
complete -c cardroom -n "__fish_cardroom_needs_command" -l json -d 'Print one JSON object a line'
complete -c cardroom -n "__fish_cardroom_needs_command" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cardroom -n "__fish_cardroom_needs_command" -s V -l version -d 'Print version'
complete -c cardroom -n "__fish_cardroom_needs_command" -f -a "deal" -d 'Print deals as a game file'
complete -c cardroom -n "__fish_cardroom_needs_command" -f -a "show" -d 'Play a game file\'s moves and print the position'
complete -c cardroom -n "__fish_cardroom_needs_command" -f -a "solve" -d 'Solve each game of a file from the position after its moves'
complete -c cardroom -n "__fish_cardroom_needs_command" -f -a "hint" -d 'Give the fair hint for each game of a file: a move, its reason and the chance of a win'
complete -c cardroom -n "__fish_cardroom_needs_command" -f -a "autoplay" -d 'Follow fair hints to the end of each game of a file, with no undo'
complete -c cardroom -n "__fish_cardroom_needs_command" -f -a "review" -d 'Judge the moves of each game of a file, and find the one that lost it'
complete -c cardroom -n "__fish_cardroom_needs_command" -f -a "score" -d 'Find the lowest Five Crowns penalty of 1 to 14 cards'
complete -c cardroom -n "__fish_cardroom_needs_command" -f -a "match" -d 'Play standard Five Crowns games between computers'
complete -c cardroom -n "__fish_cardroom_needs_command" -f -a "stats" -d 'Print the statistics'
complete -c cardroom -n "__fish_cardroom_needs_command" -f -a "daily-list" -d 'Print deals that the solver wins quickly, as a list of Daily Deals for a new game'
complete -c cardroom -n "__fish_cardroom_needs_command" -f -a "train" -d 'Train the judge behind a game\'s fair hint by self-play, printing the share won as it goes'
complete -c cardroom -n "__fish_cardroom_needs_command" -f -a "serve" -d 'Keep tables for people on other machines, and print the invitation that opens them'
complete -c cardroom -n "__fish_cardroom_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c cardroom -n "__fish_cardroom_using_subcommand deal" -s o -l option -d 'An option of the game, such as draw=3' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand deal" -l json -d 'Print one JSON object a line'
complete -c cardroom -n "__fish_cardroom_using_subcommand deal" -s h -l help -d 'Print help'
complete -c cardroom -n "__fish_cardroom_using_subcommand show" -l seat -d 'Print only what this seat can see (1 in a patience)' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand show" -l json -d 'Print one JSON object a line'
complete -c cardroom -n "__fish_cardroom_using_subcommand show" -s h -l help -d 'Print help'
complete -c cardroom -n "__fish_cardroom_using_subcommand solve" -l seconds -d 'The most time to spend on a game' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand solve" -l threads -d 'How many games to solve at once' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand solve" -l json -d 'Print one JSON object a line'
complete -c cardroom -n "__fish_cardroom_using_subcommand solve" -s h -l help -d 'Print help'
complete -c cardroom -n "__fish_cardroom_using_subcommand hint" -l json -d 'Print one JSON object a line'
complete -c cardroom -n "__fish_cardroom_using_subcommand hint" -s h -l help -d 'Print help'
complete -c cardroom -n "__fish_cardroom_using_subcommand autoplay" -l threads -d 'How many games to play at once' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand autoplay" -l json -d 'Print one JSON object a line'
complete -c cardroom -n "__fish_cardroom_using_subcommand autoplay" -s h -l help -d 'Print help'
complete -c cardroom -n "__fish_cardroom_using_subcommand review" -l json -d 'Print one JSON object a line'
complete -c cardroom -n "__fish_cardroom_using_subcommand review" -s h -l help -d 'Print help'
complete -c cardroom -n "__fish_cardroom_using_subcommand score" -l hand-size -d 'The round, which sets the wild rank [default: the number of cards]' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand score" -l json -d 'Print one JSON object a line'
complete -c cardroom -n "__fish_cardroom_using_subcommand score" -s h -l help -d 'Print help'
complete -c cardroom -n "__fish_cardroom_using_subcommand match" -l games -d 'How many games to play' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand match" -l seed -d 'The same seed plays the same games' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand match" -l json -d 'Print one JSON object a line'
complete -c cardroom -n "__fish_cardroom_using_subcommand match" -s h -l help -d 'Print help'
complete -c cardroom -n "__fish_cardroom_using_subcommand stats" -l csv -d 'Print every result as CSV instead'
complete -c cardroom -n "__fish_cardroom_using_subcommand stats" -l together -d 'Those of the games played with others, instead of the solo ones'
complete -c cardroom -n "__fish_cardroom_using_subcommand stats" -l json -d 'Print one JSON object a line'
complete -c cardroom -n "__fish_cardroom_using_subcommand stats" -s h -l help -d 'Print help'
complete -c cardroom -n "__fish_cardroom_using_subcommand daily-list" -l days -d 'How many deals to print' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand daily-list" -l from -d 'The first deal to try' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand daily-list" -s o -l option -d 'An option of the game, such as draw=3' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand daily-list" -l pars -d 'Work out the par of each deal of the list that is built in'
complete -c cardroom -n "__fish_cardroom_using_subcommand daily-list" -l json -d 'Print one JSON object a line'
complete -c cardroom -n "__fish_cardroom_using_subcommand daily-list" -s h -l help -d 'Print help'
complete -c cardroom -n "__fish_cardroom_using_subcommand train" -l games -d 'How many games to play' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand train" -l with -d 'Options to train with, such as "draw=3 passes=3"; several sets take turns' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand train" -l json -d 'Print one JSON object a line'
complete -c cardroom -n "__fish_cardroom_using_subcommand train" -s h -l help -d 'Print help'
complete -c cardroom -n "__fish_cardroom_using_subcommand serve" -l listen -d 'Where to listen; 0.0.0.0 is every address of this machine' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand serve" -l public -d 'The name that invitations give for this server' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand serve" -l relay -d 'Also be reachable through this iroh relay, with no open port' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand serve" -l connections-per-address -d 'The most connections from one address' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand serve" -l tables -d 'The most tables' -r
complete -c cardroom -n "__fish_cardroom_using_subcommand serve" -l json -d 'Print one JSON object a line'
complete -c cardroom -n "__fish_cardroom_using_subcommand serve" -s h -l help -d 'Print help'
complete -c cardroom -n "__fish_cardroom_using_subcommand help; and not __fish_seen_subcommand_from deal show solve hint autoplay review score match stats daily-list train serve help" -f -a "deal" -d 'Print deals as a game file'
complete -c cardroom -n "__fish_cardroom_using_subcommand help; and not __fish_seen_subcommand_from deal show solve hint autoplay review score match stats daily-list train serve help" -f -a "show" -d 'Play a game file\'s moves and print the position'
complete -c cardroom -n "__fish_cardroom_using_subcommand help; and not __fish_seen_subcommand_from deal show solve hint autoplay review score match stats daily-list train serve help" -f -a "solve" -d 'Solve each game of a file from the position after its moves'
complete -c cardroom -n "__fish_cardroom_using_subcommand help; and not __fish_seen_subcommand_from deal show solve hint autoplay review score match stats daily-list train serve help" -f -a "hint" -d 'Give the fair hint for each game of a file: a move, its reason and the chance of a win'
complete -c cardroom -n "__fish_cardroom_using_subcommand help; and not __fish_seen_subcommand_from deal show solve hint autoplay review score match stats daily-list train serve help" -f -a "autoplay" -d 'Follow fair hints to the end of each game of a file, with no undo'
complete -c cardroom -n "__fish_cardroom_using_subcommand help; and not __fish_seen_subcommand_from deal show solve hint autoplay review score match stats daily-list train serve help" -f -a "review" -d 'Judge the moves of each game of a file, and find the one that lost it'
complete -c cardroom -n "__fish_cardroom_using_subcommand help; and not __fish_seen_subcommand_from deal show solve hint autoplay review score match stats daily-list train serve help" -f -a "score" -d 'Find the lowest Five Crowns penalty of 1 to 14 cards'
complete -c cardroom -n "__fish_cardroom_using_subcommand help; and not __fish_seen_subcommand_from deal show solve hint autoplay review score match stats daily-list train serve help" -f -a "match" -d 'Play standard Five Crowns games between computers'
complete -c cardroom -n "__fish_cardroom_using_subcommand help; and not __fish_seen_subcommand_from deal show solve hint autoplay review score match stats daily-list train serve help" -f -a "stats" -d 'Print the statistics'
complete -c cardroom -n "__fish_cardroom_using_subcommand help; and not __fish_seen_subcommand_from deal show solve hint autoplay review score match stats daily-list train serve help" -f -a "daily-list" -d 'Print deals that the solver wins quickly, as a list of Daily Deals for a new game'
complete -c cardroom -n "__fish_cardroom_using_subcommand help; and not __fish_seen_subcommand_from deal show solve hint autoplay review score match stats daily-list train serve help" -f -a "train" -d 'Train the judge behind a game\'s fair hint by self-play, printing the share won as it goes'
complete -c cardroom -n "__fish_cardroom_using_subcommand help; and not __fish_seen_subcommand_from deal show solve hint autoplay review score match stats daily-list train serve help" -f -a "serve" -d 'Keep tables for people on other machines, and print the invitation that opens them'
complete -c cardroom -n "__fish_cardroom_using_subcommand help; and not __fish_seen_subcommand_from deal show solve hint autoplay review score match stats daily-list train serve help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
