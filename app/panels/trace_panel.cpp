#include "app/panels/trace_panel.h"

#include "app/common/messages.h"
#include "app/documents/save_dialog.h"
#include "app/documents/session.h"
#include "app/files/disk.h"
#include "editors/editor_colours.h"

#include <QLayout>
#include <QMessageBox>
#include <QTextDocument>
#include <QToolButton>
#include <QTreeWidget>

namespace karakuri {

namespace {
constexpr Step stepsShown = 200;
constexpr Step stepsSaved = 10'000;
constexpr qsizetype longestCode = 120;
} // namespace

TracePanel::TracePanel(Session &session)
    : SessionPanel(session), m_table(addTable({tr("Step"), tr("Line"), tr("Place"), tr("Code")}))
{
    m_table->setObjectName("trace");
    m_table->setColumnWidth(Line, 56);
    m_table->setColumnWidth(Place, 140);
    setPlaceholder(m_table, tr("Pause the program to see its latest steps."));
    connect(m_table, &QTreeWidget::itemActivated, this, [&session](const QTreeWidgetItem *item) {
        session.seek(item->text(Moment).toULongLong());
    });

    auto *saveButton = new QToolButton;
    saveButton->setText(tr("Save Trace…"));
    saveButton->setAutoRaise(true);
    layout()->addWidget(saveButton);
    connect(saveButton, &QToolButton::clicked, this, &TracePanel::save);
}

QString TracePanel::asText(std::uint64_t steps) const
{
    QString text;
    for (const QStringList &row : rows(steps))
        text += row.join('\t') + '\n';
    return text;
}

void TracePanel::refresh()
{
    m_table->clear();
    const QFont font = codeFont();
    for (const QStringList &row : rows(stepsShown))
        (new QTreeWidgetItem(m_table, row))->setFont(Code, font);
    m_table->scrollToBottom();
}

QList<QStringList> TracePanel::rows(std::uint64_t steps) const
{
    QList<QStringList> rows;
    if (session().state() == Session::State::Ready || session().state() == Session::State::Running)
        return rows;
    const Sources &sources = session().compilation()->sources;
    const std::vector<Frame> places = session().debugger()->trace(steps);
    Step step = session().debugger()->steps() - places.size();
    for (const Frame &place : places) {
        const QString code = toQString(sources[place.range.file].text(place.range));
        rows.append({QString::number(step++), describeLine(place.range, sources),
                     toQString(place.title), code.simplified().left(longestCode)});
    }
    return rows;
}

void TracePanel::save()
{
    SaveDialog dialog(this, tr("Save Trace"), {tr("Text") + " (*.txt)"});
    dialog.selectFile("trace.txt");
    const QString path = dialog.ask();
    if (path.isEmpty())
        return;
    if (const std::optional<Message> fault = writeFileAtomically(path, asText(stepsSaved).toUtf8()))
        QMessageBox::warning(this, tr("Save Trace"), Qt::convertFromPlainText(toQString(*fault)));
}

} // namespace karakuri
