#pragma once

#include "runtimes/zrf/game/game.h"

#include <QProcess>

namespace karakuri::zrf {

/// Debian's fairy-stockfish, spoken to in UCI. Its functions throw std::runtime_error.
class ChessPeer {
public:
    explicit ChessPeer(int depth);
    ~ChessPeer();

    Move choose(const Game &game);

private:
    QByteArray ask(const QByteArray &request, const QByteArray &answer);

    QProcess m_process;
    int m_depth;
};

} // namespace karakuri::zrf
