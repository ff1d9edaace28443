#include "app/desk/disk_watcher.h"

#include "app/common/messages.h"
#include "app/desk/notice_bar.h"
#include "app/documents/document.h"
#include "app/files/disk.h"
#include "editors/code_editor.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace karakuri {
namespace {

using namespace std::chrono_literals;
constexpr auto topic = NoticeBar::Topic::Disk;

std::optional<QByteArray> contentOf(const Document &document)
{
    // Reading a pipe a second time would wait for ever.
    if (!document.hasFile() || !QFileInfo(document.path()).isFile())
        return std::nullopt;
    const auto bytes = readFile(document.path());
    return bytes ? std::optional(*bytes) : std::nullopt;
}

} // namespace

DiskWatcher::DiskWatcher(Document &document, NoticeBar &notices, QObject *parent)
    : QObject(parent), m_document(document), m_notices(notices)
{
    // Programs save in several steps, between which the file may be empty or gone.
    m_settling.setSingleShot(true);
    m_settling.setInterval(250ms);
    connect(&m_settling, &QTimer::timeout, this, &DiskWatcher::check);

    const auto checkSoon = [this] {
        if (!m_settling.isActive())
            m_settling.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString &path) {
        m_hasIncludeChanged |= path != m_document.path();
        m_settling.start();
    });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    // Network drives send no events.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, checkSoon);
    connect(&document, &Document::saved, this, &DiskWatcher::acceptFileAsItIs);
    connect(&document, &Document::compiled, this, &DiskWatcher::watch);
    acceptFileAsItIs();
}

void DiskWatcher::acceptFileAsItIs()
{
    m_lastSeen = contentOf(m_document);
    m_notices.withdraw(topic);
    watch();
}

/// An atomic save replaces the file and so ends its watch, which has to be renewed.
void DiskWatcher::watch()
{
    QStringList wanted;
    if (m_document.hasFile())
        wanted << m_document.path() << QFileInfo(m_document.path()).path();
    if (const auto &compilation = m_document.compilation()) {
        for (std::size_t i = 1; i < compilation->sources.size(); ++i)
            wanted << toQString(compilation->sources[i].path());
    }
    for (const QString &path : m_watcher.files() + m_watcher.directories()) {
        if (wanted.removeAll(path) == 0)
            m_watcher.removePath(path);
    }
    for (const QString &path : std::as_const(wanted)) {
        if (!path.startsWith(':') && QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

void DiskWatcher::check()
{
    if (m_document.editor().isComposing())
        return m_settling.start();
    watch();
    if (std::exchange(m_hasIncludeChanged, false))
        m_document.recompile();

    const std::optional<QByteArray> bytes = contentOf(m_document);
    if (std::exchange(m_lastSeen, bytes) == bytes)
        return;
    if (!bytes) {
        m_document.markModified();
        m_notices.post(topic, {tr("The file has been moved or deleted, or can no longer be read. "
                                  "Save to keep this text."),
                               {},
                               true});
        return;
    }
    const auto saved = encodeText(m_document.text(), m_document.format());
    if (!m_document.isModified() || (saved && *saved == *bytes))
        return reload(*bytes);
    m_notices.post(topic, {tr("Another program has changed the file, and you have unsaved edits."),
                           {{tr("Reload"), [this, bytes] { reload(*bytes); }}, {tr("Keep Mine")}},
                           true});
}

void DiskWatcher::reload(const QByteArray &bytes)
{
    // A legacy encoding may have been the user's choice, so it holds unless the bytes prove
    // another.
    auto content = decodeText(bytes);
    if (content && content->isGuess && !m_document.isEncodingGuessed()) {
        if (auto same = decodeText(bytes, m_document.format().encoding))
            content = std::move(same);
    }
    if (!content) {
        m_document.markModified();
        m_notices.post(topic, {tr("Another program has changed the file, but it cannot be "
                                  "reloaded: %1")
                                   .arg(toQString(content.error())),
                               {},
                               true});
        return;
    }
    const bool differs = content->text != m_document.text();
    m_document.reload(*content);
    if (differs)
        m_notices.post(topic, {tr("The file has been reloaded, because another program changed "
                                  "it. Undo brings back the earlier text.")});
    else
        m_notices.withdraw(topic);
}

} // namespace karakuri
