#include "app/languages/zrf/panels/saved_games.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/documents/save_dialog.h"
#include "app/files/paths.h"
#include "app/files/zip.h"
#include "app/languages/zrf/controller/game_controller.h"
#include "app/widgets/dialogs.h"
#include "runtimes/zrf/game/algebraic.h"

#include <QInputDialog>

namespace karakuri::zrf {

void SavedGames::askToOpen()
{
    chooseFileToOpen(&m_table, tr("Open Game"),
                     {tr("Saved games (*.moves *.zsg *.pgn)"), tr("All files (*)")}, folder(),
                     [this](const QString &path) { open(path); });
}

void SavedGames::open(const QString &path, std::optional<std::size_t> game)
{
    using Titles = std::vector<std::string>;
    m_opening.start(
        [path, game, rules = SourceFile(m_document.path().toStdString(), m_document.text()),
         settings = withUsualStart(m_document.settings())](
            const BackgroundJob::Flag &cancelled) -> std::variant<OpenedRecord, Titles> {
            const Result<SourceFile> file = readSourceFile(path);
            if (!file) {
                const QString problem =
                    filled(tr("Could not open %1: %2"), path, toQString(file.error()));
                return OpenedRecord{.problem = Message::verbatim(problem.toStdString())};
            }
            const Result<Record, Diagnostic> record = readRecord(*file, game.value_or(0));
            if (!record)
                return OpenedRecord{.problem = placed(*file, record.error())};
            if (!game && record->games.size() > 1)
                return record->games;
            return openRecord(*record, *file, {rules, settings, includeLoader(), &cancelled});
        },
        [this, path](std::variant<OpenedRecord, Titles> read) {
            if (const Titles *titles = std::get_if<Titles>(&read))
                chooseGame(path, *titles);
            else
                take(std::get<OpenedRecord>(std::move(read)));
        });
}

void SavedGames::askToSave()
{
    if (!isPlayedByOtherRules())
        return save();
    confirm(&m_table,
            tr("This game was played by other rules than those in the editor. A saved game holds "
               "only the name of its rules, so it may not open whole again. Save it anyway?"),
            [this] { save(); });
}

void SavedGames::chooseGame(const QString &path, const std::vector<std::string> &titles)
{
    QStringList entries;
    for (const std::string &title : titles)
        entries << QString::number(entries.size() + 1) + ". " + toQString(title);
    auto *dialog = new QInputDialog(&m_table);
    dialog->setWindowTitle(tr("Open Game"));
    dialog->setLabelText(tr("This file holds several games. Choose one:"));
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(entries);
    dialog->setTextValue(entries.first());
    QObject::connect(
        dialog, &QInputDialog::textValueSelected, &m_controller,
        [this, path, entries](const QString &entry) { open(path, entries.indexOf(entry)); });
    openAndDelete(dialog);
}

void SavedGames::take(OpenedRecord opened)
{
    if (opened.line) {
        m_controller.seating().cover();
        m_controller.open(std::move(*opened.line), std::move(opened.sideLines));
    }
    if (!opened.problem.isEmpty())
        warn(&m_table, toQString(opened.problem));
}

bool SavedGames::isPlayedByOtherRules() const
{
    const Sources &played = m_controller.lines().current()->sources();
    return m_document.isCompiled() ? !haveSameText(played, m_document.compilation()->sources)
                                   : played.front().text() != m_document.text();
}

void SavedGames::save()
{
    const AnnotatedGame game = m_controller.lines().currentGame();
    const Rules &rules = game.main().rules();
    AnnotatedGame withComputers = game;
    for (const Player player : contestantsOf(rules)) {
        if (m_controller.seating().seatOf(player) == Seat::Computer)
            withComputers.notes.players.try_emplace(rules.players[player].name, "Karakuri");
    }
    QStringList filters{tr("Karakuri games (*.moves)"), tr("Zillions games (*.zsg)")};
    if (!whyNotChessLike(rules))
        filters << tr("Portable Game Notation (*.pgn)");

    auto *dialog = new SaveDialog(&m_table, tr("Save Game"), filters, folder());
    dialog->ask([=, rulesFile = m_document.title().toStdString()](const QString &path) {
        // A file for Zillions gets no comment line that the user has not asked for.
        const std::string ending = QFileInfo(path).suffix().toLower().toStdString();
        const Result<std::string> text =
            writeRecord(ending == "zsg" ? game : withComputers, rulesFile, ending);
        const std::optional<Message> fault =
            text ? writeFileAtomically(path, QByteArray::fromStdString(*text)) : text.error();
        return fault ? describeFailedSave(path, *fault) : QString();
    });
}

QString SavedGames::folder() const
{
    return m_document.hasFile() ? QFileInfo(fileOnDisk(m_document.path())).path() : QString();
}

} // namespace karakuri::zrf
