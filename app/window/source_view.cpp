#include "app/window/source_view.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/navigation/outline.h"
#include "editors/code_assist.h"
#include "editors/code_editor.h"
#include "editors/decorations.h"
#include "editors/find_bar.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace karakuri {

using State = Session::State;

namespace {

QBoxLayout *flushColumn(QWidget *owner)
{
    auto *layout = new QVBoxLayout(owner);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

QWidget *createBanner(QLabel *label)
{
    auto *banner = new QFrame;
    banner->setObjectName("banner");
    auto *layout = new QHBoxLayout(banner);
    layout->setContentsMargins(10, 3, 6, 3);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(label, 1);
    return banner;
}

QToolButton *addButton(QWidget *banner, const QString &text)
{
    auto *button = new QToolButton;
    button->setText(text);
    banner->layout()->addWidget(button);
    return button;
}

} // namespace

SourceView::SourceView(Session &session, bool offersReplay, QWidget *parent)
    : QWidget(parent), m_session(session), m_findBar(new FindBar(session.document().editor())),
      m_row(new QSplitter(this)), m_stack(new QStackedWidget(m_row))
{
    Document &document = session.document();
    m_staleBanner = createStaleBanner(offersReplay);
    m_row->setHandleWidth(1);
    m_row->setChildrenCollapsible(false);
    m_stack->addWidget(&document.editor());

    QBoxLayout *layout = flushColumn(this);
    layout->addWidget(m_row, 1);
    layout->addWidget(m_staleBanner);
    layout->addWidget(m_findBar);

    document.editor().codeAssist().setEvaluator([&session](std::string_view expression) {
        const bool hasStarted = session.state() != State::Ready;
        const Result<Evaluation> value =
            hasStarted ? session.machine()->evaluate(expression, session.frame()) : Message();
        return value ? std::optional(toQString(value->text)) : std::nullopt;
    });

    const auto showStaleness = [this] {
        m_staleBanner->setVisible(m_session.state() != State::Ready && m_session.isStale());
    };
    connect(&document, &Document::compiled, this, showStaleness);
    connect(&session, &Session::stateChanged, this, showStaleness);
    connect(&document, &Document::revealAsked, this, [this] { m_stack->setCurrentIndex(0); });
    connect(&session, &Session::changed, this,
            [this] { showPlace(m_session.state() != State::Running); });
    connect(&session, &Session::frameChanged, this, [this] { showPlace(true); });
}

void SourceView::showOutline(bool isShown)
{
    if (isShown && !m_outline) {
        m_outline = new Outline(m_session.document());
        m_row->insertWidget(0, m_outline);
        m_row->setStretchFactor(1, 1);
        setTabOrder(&m_session.document().editor(), m_outline);
    }
    if (m_outline)
        m_outline->setVisible(isShown);
}

QWidget *SourceView::createStaleBanner(bool offersReplay)
{
    QWidget *banner = createBanner(new QLabel(tr("Edited since this run began.")));
    if (offersReplay) {
        connect(addButton(banner, tr("Replay with the Edits")), &QToolButton::clicked, this,
                &SourceView::replayWanted);
    }
    connect(addButton(banner, tr("Restart")), &QToolButton::clicked, this,
            &SourceView::restartWanted);
    banner->hide();
    return banner;
}

QWidget *SourceView::createIncludeView()
{
    m_includeName = new QLabel;
    m_includeEditor = new CodeEditor(m_session.document().language());
    QWidget *banner = createBanner(m_includeName);
    connect(addButton(banner, tr("Edit It")), &QToolButton::clicked, this,
            [this] { emit includeWanted(m_includePath, m_includeEditor->selection()); });
    connect(addButton(banner, tr("Back")), &QToolButton::clicked, this,
            [this] { m_stack->setCurrentIndex(0); });

    auto *view = new QWidget;
    QBoxLayout *layout = flushColumn(view);
    layout->addWidget(banner);
    layout->addWidget(m_includeEditor, 1);
    return view;
}

void SourceView::showPlace(bool scrolls)
{
    const std::optional<SourceRange> range = place();
    const bool isCaller = m_session.frame() > 0;
    const bool isOwn = range && range->file == 0;
    CodeEditor &editor = m_session.document().editor();
    editor.decorations().showExecution(
        isOwn ? std::optional(m_session.toPresent(*range)) : std::nullopt, isCaller);
    if (range && !isOwn && scrolls)
        return showInclude(*range, isCaller);
    m_stack->setCurrentIndex(0);
    if (isOwn && scrolls)
        editor.scrollTo(m_session.toPresent(*range));
}

void SourceView::showInclude(SourceRange range, bool isCaller)
{
    if (!m_includeEditor)
        m_stack->addWidget(createIncludeView());
    const SourceFile &file = m_session.compilation()->sources[range.file];
    m_includeEditor->showReadOnly(file.text());
    m_includePath = toQString(file.path());
    m_includeName->setText(
        filled(tr("In the included file %1"), QFileInfo(m_includePath).fileName()));
    m_stack->setCurrentIndex(1);
    m_includeEditor->decorations().showExecution(range, isCaller);
    m_includeEditor->select({range.begin, range.begin});
}

/// In slow motion the mark follows the program. At any other speed it would only flicker.
std::optional<SourceRange> SourceView::place() const
{
    const State state = m_session.state();
    const std::size_t frame = m_session.frame();
    if (state == State::Failed && frame == 0)
        return m_session.machine()->failure().range;
    const bool isShown = state == State::Paused || (state != State::Ready && frame > 0) ||
                         (state == State::Running && m_session.speed() < 1);
    if (!isShown)
        return std::nullopt;
    const std::vector<Frame> frames = m_session.machine()->frames(frame + 1);
    if (frame >= frames.size() || frames[frame].range.isEmpty())
        return std::nullopt;
    return frames[frame].range;
}

} // namespace karakuri
