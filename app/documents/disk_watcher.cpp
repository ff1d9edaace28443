#include "app/documents/disk_watcher.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/documents/versions_dialog.h"
#include "app/files/disk.h"
#include "app/files/paths.h"
#include "app/files/zip.h"
#include "app/widgets/notice_bar.h"
#include "editors/code_editor.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QGuiApplication>

namespace karakuri {
namespace {

using namespace std::chrono_literals;
constexpr auto diskTopic = NoticeBar::Topic::Disk;
constexpr auto reloadTopic = NoticeBar::Topic::Reload;

std::optional<QByteArray> contentOf(const Document &document)
{
    // Reading a pipe a second time would wait for ever.
    if (!document.hasFile() || !QFileInfo(fileOnDisk(document.path())).isFile())
        return std::nullopt;
    const auto bytes = readFile(document.path());
    return bytes ? std::optional(*bytes) : std::nullopt;
}

QByteArray hashOfContent(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

} // namespace

DiskWatcher::DiskWatcher(Document &document, NoticeBar &notices)
    : QObject(&notices), m_document(document), m_notices(notices)
{
    // Programs save in several steps, between which the file may be empty or gone.
    m_checkDelay.setSingleShot(true);
    m_checkDelay.setInterval(250ms);
    connect(&m_checkDelay, &QTimer::timeout, this, &DiskWatcher::check);

    const auto checkSoon = [this] {
        if (!m_checkDelay.isActive())
            m_checkDelay.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString &path) {
        m_hasIncludeChanged |= path != m_document.path();
        m_checkDelay.start();
    });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    // Network drives send no events.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, checkSoon);
    connect(&document, &Document::saved, this, &DiskWatcher::acceptFileAsItIs);
    // After any edit, Undo no longer does what that notice says.
    connect(&document, &Document::textChanged, this, [this] { m_notices.withdraw(reloadTopic); });
    connect(&document, &Document::compiled, this, &DiskWatcher::watch);
    m_nextSearch.setInterval(1s);
    connect(&m_nextSearch, &QTimer::timeout, this, &DiskWatcher::lookForMissingFiles);
    acceptFileAsItIs();
}

void DiskWatcher::rebase(const QByteArray &hash)
{
    m_baseHash = hash;
    m_lastSeen = contentOf(m_document);
    if (m_lastSeen && isInConflict(*m_lastSeen))
        reportConflict(*m_lastSeen);
}

bool DiskWatcher::mayOverwrite()
{
    const std::optional<QByteArray> bytes = contentOf(m_document);
    return !bytes || !isInConflict(*bytes) || askWhichVersion(*bytes, true);
}

void DiskWatcher::acceptFileAsItIs()
{
    m_lastSeen = contentOf(m_document);
    setBase(m_lastSeen.value_or(QByteArray()));
    watch();
}

/// An atomic save replaces the file and so ends its watch, which has to be renewed.
void DiskWatcher::watch()
{
    QStringList wanted;
    if (m_document.hasFile())
        wanted << fileOnDisk(m_document.path()) << QFileInfo(fileOnDisk(m_document.path())).path();
    if (const auto &compilation = m_document.compilation()) {
        for (std::size_t i = 1; i < compilation->sources.size(); ++i)
            wanted << toQString(compilation->sources[i].path());
    }
    wanted << m_document.images().found.keys();
    for (const QString &path : m_watcher.files() + m_watcher.directories()) {
        if (wanted.removeAll(path) == 0)
            m_watcher.removePath(path);
    }
    for (const QString &path : std::as_const(wanted)) {
        if (!path.startsWith(':') && QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
    // What is missing cannot be watched, and its folder may be missing too.
    if (m_document.missingIncludes().empty() && m_document.images().missing.isEmpty())
        m_nextSearch.stop();
    else if (!m_nextSearch.isActive())
        m_nextSearch.start();
}

void DiskWatcher::check()
{
    // Nothing changes under a question, or under the text of an input method.
    if (m_document.editor().isComposing() || m_isAsking)
        return m_checkDelay.start();
    watch();
    if (std::exchange(m_hasIncludeChanged, false))
        m_document.recompile();

    const std::optional<QByteArray> bytes = contentOf(m_document);
    if (std::exchange(m_lastSeen, bytes) == bytes)
        return;
    m_notices.withdraw(reloadTopic);
    if (!bytes) {
        m_document.markModified();
        m_notices.postWarning(diskTopic,
                              tr("The file has been moved or deleted, or can no longer be read. "
                                 "Save to keep this text."));
        return;
    }
    const auto saved = encodeText(m_document.text(), m_document.format());
    if (!m_document.isModified() || (saved && *saved == *bytes))
        return reload(*bytes);
    if (isInConflict(*bytes))
        reportConflict(*bytes);
    else
        m_notices.withdraw(diskTopic);
}

void DiskWatcher::lookForMissingFiles()
{
    if (m_search.isRunning() || !m_document.isCompiled())
        return;
    m_search.start(
        [includes = m_document.missingIncludes(), load = includeLoader(), path = m_document.path(),
         images = m_document.compilation()->program ? m_document.images().missing
                                                    : QStringList()](const BackgroundJob::Flag &) {
            const auto canLoad = [&](const Document::Include &one) {
                return load({one.includer, {}}, one.name).has_value();
            };
            const auto exists = [&](const QString &name) {
                return !findAsset(path, name).isEmpty();
            };
            return std::any_of(includes.begin(), includes.end(), canLoad) ||
                   std::any_of(images.begin(), images.end(), exists);
        },
        [this](bool isAnyBack) {
            if (isAnyBack)
                m_document.recompile();
        });
}

bool DiskWatcher::isInConflict(const QByteArray &bytes) const
{
    if (hashOfContent(bytes) == m_baseHash)
        return false;
    const auto mine = encodeText(m_document.text(), m_document.format());
    return !mine || *mine != bytes;
}

void DiskWatcher::reportConflict(const QByteArray &bytes)
{
    m_notices.post(diskTopic,
                   {tr("Another program has changed the file, and you have unsaved edits."),
                    {{tr("Compare…"), [this, bytes] { askWhichVersion(bytes, false); }},
                     {tr("Reload"), [this, bytes] { reload(bytes); }},
                     {tr("Keep Mine"), [this, bytes] { setBase(bytes); }}},
                    true});
}

bool DiskWatcher::askWhichVersion(const QByteArray &bytes, bool isSaving)
{
    const Result<DecodedText> theirs = decoded(bytes);
    VersionsDialog dialog(m_document.title(), toQString(m_document.text()),
                          theirs ? toQString(theirs->text) : toQString(theirs.error()), isSaving,
                          m_notices.window());
    m_lastSeen = bytes;
    m_isAsking = true;
    const int answer = dialog.exec();
    m_isAsking = false;
    if (answer == VersionsDialog::Theirs) {
        reload(bytes);
    } else if (answer == VersionsDialog::Cancel) {
        m_document.markModified();
        reportConflict(bytes);
    } else {
        setBase(bytes);
    }
    // The file may have changed again while the question was up.
    return answer == VersionsDialog::Mine && (!isSaving || mayOverwrite());
}

void DiskWatcher::setBase(const QByteArray &bytes)
{
    m_baseHash = hashOfContent(bytes);
    m_notices.withdraw(diskTopic);
    m_notices.withdraw(reloadTopic);
    emit rebased();
}

/// A legacy encoding may have been the user's choice, so it holds unless the bytes prove another.
Result<DecodedText> DiskWatcher::decoded(const QByteArray &bytes) const
{
    Result<DecodedText> content = decodeText(bytes);
    if (content && content->isGuess && !m_document.isEncodingGuessed()) {
        if (auto same = decodeText(bytes, m_document.format().encoding))
            content = std::move(same);
    }
    return content;
}

void DiskWatcher::reload(const QByteArray &bytes)
{
    const Result<DecodedText> content = decoded(bytes);
    if (!content) {
        m_document.markModified();
        m_notices.postWarning(diskTopic,
                              filled(tr("Another program has changed the file, but it cannot be "
                                        "reloaded: %1"),
                                     toQString(content.error())));
        return;
    }
    const bool differs = content->text != m_document.text();
    m_document.reload(*content);
    setBase(bytes);
    if (differs)
        m_notices.post(reloadTopic,
                       {tr("The file has been reloaded, because another program changed "
                           "it. Undo brings back the earlier text.")});
}

} // namespace karakuri
