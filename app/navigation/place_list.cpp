#include "app/navigation/place_list.h"

#include "app/common/line_names.h"
#include "app/common/messages.h"
#include "app/widgets/plain_text.h"
#include "editors/editor_colours.h"

#include <QFileInfo>
#include <QPainter>
#include <QStyledItemDelegate>

namespace karakuri {

namespace {

enum PlaceColumn { Where, Excerpt, Note };
enum ExcerptRole { TextBefore = Qt::UserRole, MarkedText };

/// Shades the mention itself, since a line may have several.
class MentionMarker : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QFontMetrics metrics(codeFont());
        const int margin = option.widget->style()->pixelMetric(QStyle::PM_FocusFrameHMargin) + 1;
        QRect mark = option.rect;
        mark.translate(margin + metrics.horizontalAdvance(index.data(TextBefore).toString()), 0);
        mark.setWidth(metrics.horizontalAdvance(index.data(MarkedText).toString()));
        painter->fillRect(mark & option.rect, QColor(0xE8, 0xB6, 0x4C, 90));
    }
};

/// Keeps the mention in sight, however long its line is.
void showExcerpt(QTreeWidgetItem &row, const SourceFile &file, SourceRange range)
{
    constexpr Offset bytesEitherSide = 200;
    constexpr qsizetype longestLead = 22;
    const SourceRange line = file.rangeOfLine(file.lineAt(range.begin));
    const auto textOf = [&](Offset begin, Offset end) {
        return toQString(file.text({std::min(begin, line.end), std::min(end, line.end)}))
            .replace('\t', ' ');
    };
    const Offset lead = std::min(range.begin - line.begin, bytesEitherSide);
    QString before = (textOf(range.begin - lead, range.begin) + '|').simplified().chopped(1);
    if (before.size() > longestLead)
        before = "…" + before.right(longestLead);
    const QString mention = textOf(range.begin, range.end);
    row.setText(Excerpt, before + mention + textOf(range.end, range.end + bytesEitherSide));
    row.setData(Excerpt, TextBefore, before);
    row.setData(Excerpt, MarkedText, mention);
    row.setFont(Excerpt, codeFont());
}

QString describePlace(SourceRange range, const Compilation &compilation)
{
    // The list may stand in the tab of any of the files.
    QString line = describeLine(range, compilation);
    if (range.file != 0 || compilation.sources.size() == 1)
        return line;
    return QFileInfo(toQString(compilation.sources.front().path())).fileName() + ':' + line;
}

} // namespace

PlaceList::PlaceList(const QString &name, const QString &accessibleName,
                     const QString &textWhenEmpty)
    : DataTable(name, {tr("Line"), tr("Code"), tr("Notes")}, textWhenEmpty)
{
    setAccessibleName(accessibleName);
    setItemDelegateForColumn(Excerpt, new MentionMarker(this));
    const auto choose = [this](QTreeWidgetItem *row) {
        emit chosen(m_ranges[indexOfTopLevelItem(row)]);
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
}

void PlaceList::list(const Compilation &compilation, const std::vector<Mention> &mentions,
                     const std::vector<Diagnostic> &doubts)
{
    clear();
    m_ranges.clear();
    for (const Diagnostic &doubt : doubts)
        add(compilation, doubt.range, toQString(doubt.message))
            ->setIcon(Note, QIcon(":/icons/warning.svg"));
    for (const Mention &mention : mentions) {
        add(compilation, mention.range,
            mention.role == Mention::Role::Definition ? tr("defined here")
            : mention.role == Mention::Role::Write    ? tr("set here")
                                                      : QString());
    }
    fitColumns();
}

QTreeWidgetItem *PlaceList::add(const Compilation &compilation, SourceRange range,
                                const QString &note)
{
    auto *row = new QTreeWidgetItem(this, {describePlace(range, compilation), {}, note});
    showExcerpt(*row, compilation.sources[range.file], range);
    if (!note.isEmpty())
        row->setToolTip(Note, plainToolTip(note, Qt::WhiteSpaceNormal));
    m_ranges.push_back(range);
    return row;
}

} // namespace karakuri
