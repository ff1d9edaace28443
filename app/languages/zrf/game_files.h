#pragma once

#include "app/common/background_job.h"
#include "app/languages/zrf/game_lines.h"

#include <QObject>

namespace karakuri {
class Document;
}

namespace karakuri::zrf {

/// Saves and opens the games of one rules file, as .moves or .zsg.
class GameFiles : public QObject {
    Q_OBJECT

public:
    GameFiles(const Document &document, QObject *parent);

    /// The ending chooses the format.
    void save(const Game &game, const QString &path);
    /// Works in the background, and then emits opened(), failed() or, for a game that goes wrong
    /// after some legal moves, both.
    void open(const QString &path);

signals:
    void opened(const karakuri::zrf::Line &line);
    void failed(const QString &reason);

private:
    struct Opening;

    static Opening read(const QString &path, CompileRequest request);

    const Document &m_document;
    BackgroundJob m_reader;
};

/// The text of a file, in whatever encoding it has.
Result<SourceFile> readTextFile(const QString &path);
/// The name of the rules file that a saved game gives. Empty if it gives none or cannot be read.
QString rulesNamedIn(const QString &savedGame);
/// Such as "game.zsg:12: There is no such move".
QString placed(const SourceFile &file, const Diagnostic &diagnostic);
/// Without a first position or overridden parameters, so as the rules themselves set the game up.
Settings withUsualStart(Settings settings);

} // namespace karakuri::zrf
