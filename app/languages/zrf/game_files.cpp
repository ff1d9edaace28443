#include "app/languages/zrf/game_files.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/files/disk.h"
#include "app/files/paths.h"
#include "runtimes/core/language/text.h"
#include "runtimes/zrf/formats/position_text.h"
#include "runtimes/zrf/formats/record.h"
#include "runtimes/zrf/zrf_language.h"

#include <QFileInfo>

#include <algorithm>

namespace karakuri::zrf {

struct GameFiles::Opening {
    std::optional<Line> line;
    QString problem;
};

GameFiles::GameFiles(const Document &document, QObject *parent)
    : QObject(parent), m_document(document)
{}

void GameFiles::save(const Game &game, const QString &path)
{
    const std::string rulesFile = m_document.title().toStdString();
    const std::string text = path.endsWith(".zsg", Qt::CaseInsensitive)
                                 ? writeZsg(game, rulesFile)
                                 : writeMoves(game, rulesFile);
    if (const std::optional<Message> error =
            writeFileAtomically(path, QByteArray::fromStdString(text)))
        emit failed(tr("Could not save %1: %2").arg(path, toQString(*error)));
}

void GameFiles::open(const QString &path)
{
    CompileRequest request{{m_document.path().toStdString(), m_document.text()},
                           withUsualStart(m_document.settings()),
                           includeLoader()};
    m_reader.start(
        [path, request](const BackgroundJob::Flag &cancelled) mutable {
            request.cancelled = &cancelled;
            return read(path, std::move(request));
        },
        [this](const Opening &opening) {
            if (opening.line)
                emit opened(*opening.line);
            if (!opening.problem.isEmpty())
                emit failed(opening.problem);
        });
}

GameFiles::Opening GameFiles::read(const QString &path, CompileRequest request)
{
    const Result<SourceFile> file = readTextFile(path);
    if (!file)
        return {.problem = tr("Could not open %1: %2").arg(path, toQString(file.error()))};
    Result<Record, Diagnostic> record = readRecord(file->text());
    if (!record)
        return {.problem = placed(*file, record.error())};

    const QString ownName = QFileInfo(toQString(request.source.path())).fileName();
    const auto explained = [&](const QString &problem) {
        if (record->rulesFile.empty() ||
            equalsIgnoringCase(record->rulesFile, ownName.toStdString()))
            return problem;
        return problem + '\n' +
               tr("The game was saved from the rules in %1.").arg(toQString(record->rulesFile));
    };

    for (const auto &[key, value] : record->settings)
        request.settings[key] = value;
    Compilation compilation = language().compile(request);
    const std::optional<Diagnostic> warning = dropLostVariant(*record, compilation.variants);
    if (warning) {
        request.settings.erase(setting::variant);
        compilation = language().compile(request);
    }
    const std::shared_ptr<const Rules> rules = rulesOf(compilation);
    if (!rules) {
        const auto error =
            std::find_if(compilation.diagnostics.begin(), compilation.diagnostics.end(),
                         [](const Diagnostic &it) { return it.severity == Severity::Error; });
        return {.problem = error == compilation.diagnostics.end()
                               ? QString()
                               : explained(placed(compilation.sources[error->range.file], *error))};
    }

    Replay replayed = replay(rules, startOf(compilation), *record);
    Opening opening;
    if (replayed.error)
        opening.problem = explained(placed(*file, *replayed.error));
    else if (warning)
        opening.problem = explained(placed(*file, *warning));
    // Zillions gives a first position as edits, which the compiler has not seen.
    if (const std::optional<Position> &start = replayed.game.customStart()) {
        request.settings[setting::position] = writePosition(*rules, *start);
        compilation = startingFrom(std::move(compilation), *start);
    }
    if (!replayed.error || replayed.game.plyCount() > 0) {
        opening.line = {std::move(replayed.game), std::move(request.settings),
                        std::make_shared<const Compilation>(std::move(compilation))};
    }
    return opening;
}

Result<SourceFile> readTextFile(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    Result<DecodedText> decoded = decodeText(*bytes);
    if (!decoded)
        return decoded.error();
    return SourceFile(path.toStdString(), std::move(decoded->text));
}

QString rulesNamedIn(const QString &savedGame)
{
    const Result<SourceFile> file = readTextFile(savedGame);
    if (!file)
        return {};
    const Result<Record, Diagnostic> record = readRecord(file->text());
    return record ? toQString(record->rulesFile) : QString();
}

QString placed(const SourceFile &file, const Diagnostic &diagnostic)
{
    return QStringLiteral("%1:%2: %3")
        .arg(QFileInfo(toQString(file.path())).fileName(),
             QString::number(file.lineAt(diagnostic.range.begin)), toQString(diagnostic.message));
}

Settings withUsualStart(Settings settings)
{
    std::erase_if(settings, [](const auto &entry) {
        return entry.first == setting::position ||
               entry.first.starts_with(setting::parameterPrefix);
    });
    return settings;
}

} // namespace karakuri::zrf
