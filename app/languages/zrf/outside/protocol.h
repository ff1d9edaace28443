#pragma once

#include "app/languages/zrf/outside/program_command.h"
#include "runtimes/zrf/lab/competitor.h"

#include <QByteArray>

#include <variant>

namespace karakuri::zrf {

/// Karakuri's side of the talk with one run of an outside player. It only reads and writes text.
class Protocol {
public:
    struct Nothing {};
    /// Lines to send.
    struct Say {
        QByteArray text;
    };
    /// The greeting is over.
    struct Ready {};
    struct Moved {
        Move move;
        std::optional<std::chrono::nanoseconds> processorTime; ///< if the program has told it
    };
    using Step = std::variant<Nothing, Say, Ready, Moved, PlayerFailure>;

    virtual ~Protocol() = default;

    virtual Step greet(const Rules &rules) = 0;
    virtual Step ask(const MoveRequest &request) = 0;
    /// Takes a line that is not blank, and the request that has been asked, if it is still open.
    virtual Step hear(const QByteArray &line, const MoveRequest *request) = 0;
    virtual QByteArray farewell() const { return {}; }
};

std::unique_ptr<Protocol> createJsonProtocol();
std::unique_ptr<Protocol> createUciProtocol(const ProgramCommand &command);

/// A program's words, made short and printable enough for a message.
inline std::string excerptOf(const QByteArray &words)
{
    constexpr qsizetype longest = 200;
    QString text = QString::fromUtf8(words.left(4 * longest)).simplified();
    text.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    return (text.size() > longest ? text.left(longest) + "…" : text).toStdString();
}

inline PlayerFailure illegalMove(const QByteArray &words)
{
    return {Message::tr("It chose “%1”, which is not a legal move.").arg(excerptOf(words))};
}

} // namespace karakuri::zrf
