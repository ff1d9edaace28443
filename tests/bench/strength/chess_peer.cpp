#include "tests/bench/strength/chess_peer.h"

#include <QStandardPaths>

#include <stdexcept>

namespace karakuri::zrf {

namespace {

constexpr int patienceMs = 600'000;

std::string uciOf(const Rules &rules, const Move &move)
{
    static const std::map<std::string, std::string> letters{
        {"Queen", "q"}, {"Rook", "r"}, {"Bishop", "b"}, {"Knight", "n"}};
    const TypeId becomes = move.segments.front().becomes;
    return rules.nameOf(move.from) + rules.nameOf(move.to) +
           (becomes == noType ? "" : letters.at(rules.pieces[becomes].name));
}

} // namespace

ChessPeer::ChessPeer(int depth) : m_depth(depth)
{
    const QString onPath = QStandardPaths::findExecutable("fairy-stockfish");
    m_process.start(onPath.isEmpty() ? "/usr/games/fairy-stockfish" : onPath, QStringList());
    ask("uci", "uciok");
}

ChessPeer::~ChessPeer()
{
    m_process.write("quit\n");
    m_process.waitForFinished();
}

Move ChessPeer::choose(const Game &game)
{
    std::string request = "position startpos moves";
    for (std::size_t ply = 0; ply < game.plyCount(); ++ply)
        request += ' ' + uciOf(game.rules(), game.ply(ply).move);
    request += "\ngo depth " + std::to_string(m_depth);
    const std::string best =
        ask(QByteArray::fromStdString(request), "bestmove").split(' ').value(1).toStdString();
    for (const Move &move : game.legalMoves()) {
        if (uciOf(game.rules(), move) == best)
            return move;
    }
    throw std::runtime_error("fairy-stockfish chose " + best + ", which is not legal here");
}

QByteArray ChessPeer::ask(const QByteArray &request, const QByteArray &answer)
{
    m_process.write(request + '\n');
    while (m_process.canReadLine() || m_process.waitForReadyRead(patienceMs)) {
        if (!m_process.canReadLine())
            continue;
        if (QByteArray line = m_process.readLine().trimmed(); line.startsWith(answer))
            return line;
    }
    throw std::runtime_error("fairy-stockfish does not answer. Is it installed?");
}

} // namespace karakuri::zrf
