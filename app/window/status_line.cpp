#include "app/window/status_line.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/widgets/actions.h"
#include "app/window/encoding_menu.h"
#include "app/window/page.h"
#include "app/window/workspace.h"
#include "editors/code_editor.h"

#include <QLabel>
#include <QLocale>
#include <QToolButton>

namespace karakuri {

using State = Session::State;
using Reason = Stop::Reason;

namespace {
constexpr int noticeMilliseconds = 8000;
}

StatusLine::StatusLine(Workspace &workspace)
    : m_workspace(workspace), m_state(new QLabel), m_steps(addLabel("steps")),
      m_size(addLabel("size")), m_language(addButton("language", new QMenu(this))),
      m_caret(addLabel("caret")),
      m_encoding(addButton("encoding", new EncodingMenu(workspace, this)))
{
    setSizeGripEnabled(false);
    m_state->setObjectName("state");
    m_state->setTextFormat(Qt::PlainText);
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(m_state, 1);
    // Qt's own hiding does not last through the window's first showing.
    connect(this, &QStatusBar::messageChanged, m_state,
            [this](const QString &text) { m_state->setVisible(text.isEmpty()); });
    m_encoding->setToolTip(tr("The file's encoding and line ends. Click to change them."));
    connect(&workspace, &Workspace::noticed, this,
            [this](const QString &text) { showMessage(text, noticeMilliseconds); });
    connect(m_language->menu(), &QMenu::aboutToShow, this, &StatusLine::listDialects);

    const auto showAll = [this] {
        clearMessage();
        showRun();
        showDocument();
        showCaret();
        showEncoding();
    };
    showAll();
    whenLanguageChanges(this, showAll);
    connect(&workspace, &Workspace::currentPageChanged, this, showAll);
    connect(&workspace, &Workspace::pageAdded, this, [this](const Page *page) {
        connect(&page->session(), &Session::changed, this, &StatusLine::showRun);
        connect(&page->session(), &Session::stateChanged, this, [this](State state) {
            if (state != State::Running && state != State::Waiting)
                clearMessage();
        });
        connect(&page->document(), &Document::compiled, this, &StatusLine::showDocument);
        connect(&page->document(), &Document::caretMoved, this, &StatusLine::showCaret);
        connect(&page->document(), &Document::fileStateChanged, this, &StatusLine::showEncoding);
    });
}

QLabel *StatusLine::addLabel(const char *name)
{
    auto *label = new QLabel;
    label->setObjectName(name);
    addPermanentWidget(label);
    return label;
}

QToolButton *StatusLine::addButton(const char *name, QMenu *menu)
{
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    addPermanentWidget(button);
    return button;
}

void StatusLine::showRun()
{
    const Page *page = m_workspace.current();
    if (!page || page->session().state() == State::Ready) {
        m_state->setText(page ? tr("Press F5 to run.") : QString());
        return m_steps->clear();
    }
    const LanguageInfo &info = page->document().language().info();
    const Scene scene = page->session().scene();
    QString steps =
        toQString(info.stepCount.arg(locale().toString(qulonglong(scene.step)).toStdString()));
    if (info.hasRealPace)
        steps += " · " + filled(tr("%1 s"),
                                locale().toString(std::chrono::duration<double>(scene.time).count(),
                                                  'f', 2));
    m_steps->setText(steps);
    m_state->setText(describeState(page->session()));
}

void StatusLine::showDocument()
{
    const Page *page = m_workspace.current();
    m_language->setVisible(page != nullptr);
    const std::shared_ptr<const Compilation> compilation =
        page ? page->document().compilation() : nullptr;
    const std::optional<ProgramSize> size = compilation ? compilation->size : std::nullopt;
    m_size->setText(size ? toQString(size->text) : QString());
    m_size->setStyleSheet(
        size && size->used > size->limit ? "color: palette(bright-text); font-weight: bold" : "");
    if (!page)
        return;

    const LanguageInfo &info = page->document().language().info();
    QString title = toQString(info.title);
    for (const Dialect &dialect : info.dialects) {
        if (compilation && dialect.id == compilation->dialect)
            title +=
                " · " + toQString(compilation->dialectTitle.isEmpty() ? dialect.title
                                                                      : compilation->dialectTitle);
    }
    m_language->setText(title);
}

void StatusLine::showCaret()
{
    const Page *page = m_workspace.current();
    if (!page)
        return m_caret->clear();
    int line = 0;
    int column = 0;
    page->document().editor().getCursorPosition(&line, &column);
    m_caret->setText(filled(tr("Ln %1, Col %2"), line + 1, column + 1));
}

void StatusLine::showEncoding()
{
    const Page *page = m_workspace.current();
    m_encoding->setVisible(page != nullptr);
    if (page)
        m_encoding->setText(EncodingMenu::describe(page->document()));
}

void StatusLine::listDialects()
{
    Document *document = &m_workspace.current()->document();
    const auto chosen = document->settings().find(setting::dialect);
    const std::string chosenId = chosen == document->settings().end() ? "" : chosen->second;

    std::vector<Dialect> dialects = document->language().info().dialects;
    dialects.insert(dialects.begin(), {"", Message::tr("Tell from the Content")});
    m_language->menu()->clear();
    for (const Dialect &dialect : dialects) {
        addChoice(*m_language->menu(), toQString(dialect.title), dialect.id == chosenId,
                  [document, id = dialect.id] { document->setSetting(setting::dialect, id); });
    }
}

QString StatusLine::describeState(const Session &session)
{
    const Stop &stop = session.lastStop();
    switch (session.state()) {
    case State::Ready: return {};
    case State::Running:
        return session.debugger()->isTravelling() ? tr("Replaying…") : tr("Running");
    case State::Waiting: return tr("Waiting for input");
    case State::Finished: return tr("Finished");
    case State::Failed: return toQString(session.machine()->failure().message);
    case State::Paused: break;
    }
    if (!stop.detail.isEmpty())
        return toQString(stop.detail);
    if (stop.reason == Reason::Breakpoint)
        return tr("Paused at a breakpoint");
    if (stop.reason == Reason::StartOfHistory)
        return tr("Paused at the start of the history");
    const Execution &execution = session.debugger()->execution();
    return execution.steps() < execution.latestStep()
               ? tr("Paused in the past. Going on replays the recorded inputs.")
               : tr("Paused");
}

} // namespace karakuri
