#include "tests/bench/speed/measure.h"
#include "tests/bench/speed/rows.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    using namespace karakuri::bench;

    const QCoreApplication application(argc, argv);
    const Section sections[] = {
        {"perft", "chess.zrf, times as fast as Fairy-Stockfish", measurePerft},
        {"playouts", "random games, times as fast as the interpreter", measurePlayouts},
        {"public", "the same, with other people's rules", measurePublicPlayouts},
        {"energy", "400 actions of energy chess, times as fast as the model", measureEnergyChess},
        {"jobs", "match, times as fast with two jobs as with one", measureJobs},
        {"lisp", "times as fast as CLISP's bytecode", measureLisp},
        {"pace", "flat out, times as fast as the real machine", measurePace},
        {"history", "with history and a breakpoint, times as long as without", measureHistory},
        {"back", "the slowest of 20 steps back", measureStepBack},
    };
    return runSections(sections);
}
