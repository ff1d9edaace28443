#!/bin/sh
# An outside player that goes wrong in the way that its argument names.
case $1 in
mute) exec sleep 60 ;;
refuses) read -r _ && echo '{"error": "Only chess"}' && exec sleep 60 ;;
uci)
    # It plays its second argument whatever the position, and logs what it hears to its third.
    while read -r line; do
        echo "$line" >>"${3:-/dev/null}"
        case $line in
        uci) printf 'option name Skill Level type spin default 9 min 0 max 20\r\nuciok\r\n' ;;
        isready) echo readyok ;;
        go*) [ "$2" = floods ] && exec yes info string hello || echo "bestmove $2" ;;
        esac
    done
    exit
    ;;
esac

read -r _
echo '{"ready": true}'
while read -r _; do
    case $1 in
    dies) echo 'Out of ideas' >&2 && exit 3 ;;
    crashes) kill -KILL $$ ;;
    stalls) sleep 60 ;;
    floods) exec head -c 9000000 /dev/zero ;;
    babbles) printf 'thinking\033...\n' ;;
    cheats) echo '{"move": "z9"}' ;;
    shrugs) echo '{}' ;;
    resigns) echo '{"move": "Resign"}' ;;
    esac
done
