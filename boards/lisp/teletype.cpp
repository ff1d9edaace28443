#include "boards/lisp/teletype.h"

#include "boards/common/painting.h"
#include "boards/lisp/input_line.h"
#include "boards/lisp/transcript_view.h"
#include "runtimes/lisp/machine/lisp_machine.h"
#include "runtimes/lisp/syntax/script.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>

namespace karakuri::lisp {

namespace {

/// While output streams past, only a screenful is worth setting.
constexpr std::size_t bytesShownWhileRunning = 4'000;
constexpr std::size_t bytesShownAtRest = 60'000;

/// A prompt that has no answer is either on the input line, or was interrupted and comes again.
void dropUnansweredPrompts(QList<TextSpan> &spans, bool isWaiting)
{
    for (qsizetype index = spans.size() - 1; index >= 0; --index) {
        if (spans[index].kind != TextSpan::Kind::Echoed ||
            spans[index].text.toStdString() != Console::prompt)
            continue;
        const bool isLast = index + 1 == spans.size();
        if (isLast ? !isWaiting : !spans[index + 1].text.startsWith("\n>"))
            continue;
        if (!isLast && (index == 0 || spans[index - 1].text.endsWith('\n')))
            spans[index + 1].text.remove(0, 1);
        spans.removeAt(index);
    }
}

QString commandIn(const QString &text)
{
    return text.mid(text.startsWith('>') ? 1 : 0).trimmed();
}

} // namespace

Teletype::Teletype(Translator translate, Context context, QWidget *parent)
    : Board(parent), m_translate(std::move(translate)), m_view(new TranscriptView),
      m_error(new QLabel), m_prompt(new QLabel), m_input(new InputLine)
{
    setAccessibleName(tr("Teletype"));
    setFocusProxy(m_input);
    m_view->setFocusPolicy(Qt::ClickFocus);
    m_view->setFocusProxy(m_input);
    m_view->setPlaceholderText(tr("Run the program, or type an expression below."));
    m_prompt->setObjectName("prompt");
    m_error->setObjectName("error");
    m_error->setTextFormat(Qt::PlainText);
    m_error->setWordWrap(true);
    m_error->setIndent(4);
    m_error->hide();

    m_input->knownNames = std::move(context.names);
    m_input->isUnfinished = [this, notation = std::move(context.notation)](const QString &text) {
        return isForListener(text) && isUnfinished(commandIn(text).toStdString(), notation());
    };

    auto *line = new QHBoxLayout;
    line->setContentsMargins(4, 6, 0, 2);
    line->addWidget(m_prompt, 0, Qt::AlignTop);
    line->addWidget(m_input);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(feedStripWidth + 8, 6, feedStripWidth + 2, 6);
    column->setSpacing(4);
    column->addWidget(m_view);
    column->addWidget(m_error);
    column->addLayout(line);

    connect(m_input, &InputLine::entered, this, &Teletype::submit);
    connect(m_input, &InputLine::textChanged, this, &Teletype::showPrompt);
    connect(m_view, &QWidget::customContextMenuRequested, this, &Teletype::showContextMenu);
    // The rule above the keyboard moves as that grows.
    connect(m_input, &InputLine::textChanged, this, qOverload<>(&QWidget::update));
    applyAppearance();
    showPrompt();
}

void Teletype::present(const Scene &scene)
{
    const auto *machine = dynamic_cast<const LispMachine *>(scene.machine);
    if (std::exchange(m_run, scene.outputs) != scene.outputs)
        m_earlier = m_paper;
    const std::size_t mostBytes = scene.isRunning ? bytesShownWhileRunning : bytesShownAtRest;
    m_paper = {};
    if (machine) {
        std::map<std::uint64_t, QString> errors;
        for (const auto &[number, message] : machine->shownErrors())
            errors[number] = m_translate(message);
        m_paper = Transcript::of(*scene.outputs, errors, mostBytes);
    }
    dropUnansweredPrompts(m_paper.spans, scene.awaited.has_value());
    m_paper.continueFrom(m_earlier, mostBytes);
    m_view->setTranscript(m_paper);
    m_mode = scene.awaited ? Mode::Reading : scene.isRunning ? Mode::Busy : Mode::Listening;
    m_error->hide();
    showPrompt();
}

void Teletype::setTypeface(const QFont &typeface)
{
    m_prompt->setFont(boldFont(typeface));
    m_view->setFont(typeface);
    m_input->setFont(typeface);
}

void Teletype::send(const QString &command)
{
    m_input->remember(command);
    emit commandGiven(command);
}

void Teletype::setFrameTitle(const QString &title)
{
    m_frameTitle = title;
    showPrompt();
}

void Teletype::showError(const QString &text)
{
    m_error->setText(text);
    m_error->show();
}

void Teletype::changeEvent(QEvent *event)
{
    // Paper that is cut short says so.
    if (event->type() == QEvent::PaletteChange ||
        (event->type() == QEvent::LanguageChange && m_paper.isCut))
        applyAppearance();
    Board::changeEvent(event);
}

void Teletype::paintEvent(QPaintEvent * /*event*/)
{
    const TeletypeColours colours(isDark());
    QPainter painter(this);
    paintPaper(painter, size(), colours);
    painter.setPen(colours.perforation);
    const int platen = m_input->y() - 5;
    painter.drawLine(feedStripWidth, platen, width() - feedStripWidth, platen);
}

void Teletype::applyAppearance()
{
    const TeletypeColours colours(isDark());
    m_view->setColours(colours);
    const auto style = [&](QWidget *widget, const QColor &ink) {
        // Qt 6.4 would keep the placeholder colour that it derived from the last style sheet.
        widget->setStyleSheet({});
        widget->setPalette({});
        widget->setStyleSheet(
            QString("#%1 { background: %2; color: %3; border: none } QScrollBar { background: %2 }")
                .arg(widget->objectName(), colours.paper.name(), ink.name()));
    };
    style(m_view, colours.printed);
    style(m_error, colours.error);
    style(m_prompt, colours.echoed);
    style(m_input, colours.echoed);
}

void Teletype::showPrompt()
{
    m_prompt->setText(m_mode == Mode::Listening ? ">" : m_mode == Mode::Reading ? "OK" : "…");
    // A typed > stands in the prompt's place.
    m_prompt->setHidden(m_input->toPlainText().startsWith('>'));
    if (m_mode == Mode::Reading)
        m_input->setPlaceholderText(tr("Answer READ, or start with > to evaluate"));
    else if (m_mode == Mode::Busy)
        m_input->setPlaceholderText(tr("Running"));
    else
        m_input->setPlaceholderText(m_frameTitle.isEmpty()
                                        ? tr("Evaluate an expression")
                                        : tr("Evaluate in %1").arg(m_frameTitle));
}

void Teletype::submit()
{
    const QString text = m_input->toPlainText();
    m_error->hide();
    if (!isForListener(text)) {
        m_input->clearToHistory();
        for (const QString &line : text.split('\n'))
            emit inputGiven(InputKind::Line, line);
        return;
    }

    if (commandIn(text).isEmpty())
        return;
    emit aboutToGiveCommand();
    emit commandGiven(commandIn(text));
    // A line that was turned down stays, to be put right.
    if (m_error->isHidden())
        m_input->clearToHistory();
}

bool Teletype::isForListener(const QString &text) const
{
    return m_mode == Mode::Listening || text.startsWith('>');
}

void Teletype::showContextMenu(const QPoint &point)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::optional<Step> step = m_view->stepAt(point);
    menu->addAction(tr("What Caused This?"), this, [this, step] { emit momentAsked(*step); })
        ->setEnabled(step.has_value());
    menu->addSeparator();
    menu->addAction(tr("Copy"), m_view, &QPlainTextEdit::copy)
        ->setEnabled(m_view->textCursor().hasSelection());
    menu->addAction(tr("Select All"), m_view, &QPlainTextEdit::selectAll);
    menu->addAction(tr("Clear Earlier Runs"), this,
                    [this] {
                        m_earlier = {};
                        m_paper.spans.removeIf([](const TextSpan &span) {
                            return span.kind == TextSpan::Kind::Earlier;
                        });
                        m_view->setTranscript(m_paper);
                    })
        ->setEnabled(!m_earlier.spans.isEmpty());
    menu->popup(m_view->viewport()->mapToGlobal(point));
}

} // namespace karakuri::lisp
