#include "boards/lisp/teletype.h"

#include "boards/lisp/input_line.h"
#include "boards/lisp/paper.h"
#include "runtimes/lisp/machine/lisp_machine.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>

namespace karakuri::lisp {

namespace {

constexpr int feedStripWidth = 22;
constexpr int holeSpacing = 24;
/// While output streams past, only a screenful is worth setting.
constexpr std::size_t bytesShownWhileRunning = 4'000;
constexpr std::size_t bytesShownAtRest = 60'000;

/// A prompt that has no answer is either on the input line, or was interrupted and comes again.
void dropUnansweredPrompts(QList<Passage> &passages, bool isWaiting)
{
    for (qsizetype index = passages.size() - 1; index >= 0; --index) {
        if (passages[index].ink != Passage::Ink::Echoed ||
            passages[index].text.toStdString() != Console::prompt)
            continue;
        const bool isLast = index + 1 == passages.size();
        if (isLast ? !isWaiting : !passages[index + 1].text.startsWith("\n>"))
            continue;
        if (!isLast && (index == 0 || passages[index - 1].text.endsWith('\n')))
            passages[index + 1].text.remove(0, 1);
        passages.removeAt(index);
    }
}

} // namespace

Teletype::Teletype(const QFont &typeface, Translator translate, QWidget *parent)
    : Board(parent), m_translate(std::move(translate)), m_paper(new Paper), m_complaint(new QLabel),
      m_prompt(new QLabel), m_input(new InputLine)
{
    setAccessibleName(tr("Teletype"));
    setFocusProxy(m_input);
    m_paper->setFocusPolicy(Qt::ClickFocus);
    m_paper->setFocusProxy(m_input);
    m_paper->setPlaceholderText(tr("Run the program, or type an expression below."));
    m_prompt->setObjectName("prompt");
    m_complaint->setObjectName("complaint");
    m_complaint->setTextFormat(Qt::PlainText);
    m_complaint->setWordWrap(true);
    m_complaint->setIndent(4);
    m_complaint->hide();

    QFont bold = typeface;
    bold.setBold(true);
    m_prompt->setFont(bold);
    m_paper->setFont(typeface);
    m_input->setFont(typeface);

    auto *line = new QHBoxLayout;
    line->setContentsMargins(4, 6, 0, 2);
    line->addWidget(m_prompt);
    line->addWidget(m_input);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(feedStripWidth + 8, 6, feedStripWidth + 2, 6);
    column->setSpacing(4);
    column->addWidget(m_paper);
    column->addWidget(m_complaint);
    column->addLayout(line);

    connect(m_input, &QLineEdit::returnPressed, this, &Teletype::submit);
    connect(m_input, &QLineEdit::textChanged, this, &Teletype::showPrompt);
    connect(m_paper, &QWidget::customContextMenuRequested, this, &Teletype::offerMenu);
    applyAppearance();
    showPrompt();
}

void Teletype::present(const Scene &scene)
{
    const auto *machine = dynamic_cast<const LispMachine *>(scene.machine);
    Transcript transcript;
    if (machine) {
        std::map<std::uint64_t, QString> errors;
        for (const auto &[number, message] : machine->shownErrors())
            errors[number] = m_translate(message);
        transcript = Transcript::of(*scene.outputs, errors,
                                    scene.isRunning ? bytesShownWhileRunning : bytesShownAtRest);
    }
    dropUnansweredPrompts(transcript.passages, scene.awaited.has_value());
    m_paper->setTranscript(std::move(transcript));
    m_mode = scene.awaited ? Mode::Reading : scene.isRunning ? Mode::Busy : Mode::Listening;
    m_complaint->hide();
    showPrompt();
}

void Teletype::setFrameTitle(const QString &title)
{
    m_frameTitle = title;
    showPrompt();
}

void Teletype::complain(const QString &text)
{
    m_complaint->setText(text);
    m_complaint->show();
}

void Teletype::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        applyAppearance();
    Board::changeEvent(event);
}

void Teletype::paintEvent(QPaintEvent * /*event*/)
{
    const Stationery stationery(isDark());
    QPainter painter(this);
    painter.fillRect(rect(), stationery.paper);

    painter.setPen(QPen(stationery.perforation, 1, Qt::DashLine));
    for (const int x : {feedStripWidth, width() - feedStripWidth})
        painter.drawLine(x, 0, x, height());
    painter.setPen(stationery.perforation);
    const int platen = m_input->y() - 5;
    painter.drawLine(feedStripWidth, platen, width() - feedStripWidth, platen);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(stationery.hole);
    for (int y = height() - holeSpacing / 2 - 6; y > 0; y -= holeSpacing) {
        for (const int x : {feedStripWidth / 2, width() - feedStripWidth / 2})
            painter.drawEllipse(QPoint(x, y), 4, 4);
    }
}

void Teletype::applyAppearance()
{
    const Stationery stationery(isDark());
    m_paper->setStationery(stationery);
    const auto style = [&](QWidget *widget, const QColor &ink) {
        widget->setStyleSheet(
            QString("#%1 { background: %2; color: %3; border: none } QScrollBar { background: %2 }")
                .arg(widget->objectName(), stationery.paper.name(), ink.name()));
    };
    style(m_paper, stationery.printed);
    style(m_complaint, stationery.error);
    style(m_prompt, stationery.echoed);
    style(m_input, stationery.echoed);
}

void Teletype::showPrompt()
{
    const bool isForListener = m_mode == Mode::Listening || m_input->text().startsWith('>');
    m_prompt->setText(isForListener ? ">" : m_mode == Mode::Reading ? "OK" : "…");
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
    QString text = m_input->text();
    m_complaint->hide();
    if (m_mode != Mode::Listening && !text.startsWith('>')) {
        m_input->feed();
        for (const QString &line : text.split('\n'))
            emit inputGiven(InputKind::Line, line);
        return;
    }

    text = text.mid(text.startsWith('>') ? 1 : 0).trimmed();
    if (text.isEmpty())
        return;
    emit commandComing();
    emit commandGiven(text);
    // A line that was turned down stays, to be put right.
    if (m_complaint->isHidden())
        m_input->feed();
}

void Teletype::offerMenu(const QPoint &point)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::optional<Step> step = m_paper->stepAt(point);
    menu->addAction(tr("What Caused This?"), this, [this, step] { emit momentAsked(*step); })
        ->setEnabled(step.has_value());
    menu->addSeparator();
    menu->addAction(tr("Copy"), m_paper, &QPlainTextEdit::copy)
        ->setEnabled(m_paper->textCursor().hasSelection());
    menu->addAction(tr("Select All"), m_paper, &QPlainTextEdit::selectAll);
    menu->popup(m_paper->viewport()->mapToGlobal(point));
}

} // namespace karakuri::lisp
