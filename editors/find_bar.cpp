#include "editors/find_bar.h"

#include "editors/code_editor.h"
#include "editors/decorations.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

#include <algorithm>

namespace karakuri {

namespace {

/// Fills in \0 to \9.
QString withCaptures(const QString &replacement, const QRegularExpressionMatch &match)
{
    QString text;
    for (qsizetype at = 0; at < replacement.size(); ++at) {
        const bool isEscape = replacement[at] == '\\' && at + 1 < replacement.size();
        const QChar c = replacement[isEscape ? ++at : at];
        text += isEscape && c.isDigit() ? match.captured(c.digitValue())
                : isEscape && c == 'n'  ? QString('\n')
                                        : QString(c);
    }
    return text;
}

} // namespace

FindBar::FindBar(CodeEditor &editor)
    : m_editor(editor), m_pattern(new QLineEdit), m_replacement(new QLineEdit),
      m_matchesCase(new QCheckBox(tr("Case"))), m_matchesWords(new QCheckBox(tr("Words"))),
      m_isExpression(new QCheckBox(tr("Regex"))), m_count(new QLabel)
{
    const auto button = [this](const QString &text, const QString &tip, void (FindBar::*slot)()) {
        auto *button = new QToolButton;
        button->setText(text);
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, slot);
        return button;
    };
    m_pattern->setObjectName("find");
    m_pattern->setPlaceholderText(tr("Find"));
    m_pattern->setAccessibleName(tr("Find"));
    m_replacement->setAccessibleName(tr("Replace with"));
    m_replacement->setObjectName("replace");
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_replacementRow = {m_replacement, button(tr("Replace"), {}, &FindBar::replaceOne),
                        button(tr("Replace All"), {}, &FindBar::replaceAll)};

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(4);
    const QList<QWidget *> findRow{m_pattern,
                                   button("↑", tr("Previous"), &FindBar::findPrevious),
                                   button("↓", tr("Next"), &FindBar::findNext),
                                   m_count,
                                   m_matchesCase,
                                   m_matchesWords,
                                   m_isExpression,
                                   button("✕", tr("Close"), &FindBar::dismiss)};
    for (int column = 0; column < findRow.size(); ++column)
        layout->addWidget(findRow[column], 0, column);
    layout->addWidget(m_replacementRow[0], 1, 0);
    layout->addWidget(m_replacementRow[1], 1, 1, 1, 3, Qt::AlignLeft);
    layout->addWidget(m_replacementRow[2], 1, 4, 1, 3, Qt::AlignLeft);
    layout->setColumnStretch(0, 1);

    const auto search = [this] { selectFrom(m_editor.selection().begin); };
    connect(m_pattern, &QLineEdit::textEdited, this, search);
    for (QCheckBox *option : {m_matchesCase, m_matchesWords, m_isExpression})
        connect(option, &QCheckBox::toggled, this, search);
    hide();
}

void FindBar::open(bool withReplacement)
{
    if (m_editor.hasSelectedText() && !m_editor.selectedText().contains('\n'))
        m_pattern->setText(m_editor.selectedText());
    for (QWidget *widget : std::as_const(m_replacementRow))
        widget->setVisible(withReplacement);
    show();
    markMatches();
    m_pattern->selectAll();
    m_pattern->setFocus();
}

void FindBar::findNext()
{
    selectFrom(m_editor.selection().end);
}

void FindBar::findPrevious()
{
    const std::vector<TextEdit> all = matches();
    if (all.empty())
        return;
    const auto before = std::find_if(all.rbegin(), all.rend(), [&](const TextEdit &match) {
        return match.range.begin < m_editor.selection().begin;
    });
    selectFrom((before == all.rend() ? all.back() : *before).range.begin);
}

void FindBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange && !isHidden())
        markMatches();
    QWidget::changeEvent(event);
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (isReturn && m_replacement->hasFocus())
        replaceOne();
    else if (isReturn && event->modifiers().testFlag(Qt::ShiftModifier))
        findPrevious();
    else if (isReturn)
        findNext();
    else
        QWidget::keyPressEvent(event);
}

/// Each match, with what would replace it.
std::vector<TextEdit> FindBar::matches()
{
    std::vector<TextEdit> found;
    if (m_pattern->text().isEmpty())
        return found;

    const bool isExpression = m_isExpression->isChecked();
    QString pattern =
        isExpression ? m_pattern->text() : QRegularExpression::escape(m_pattern->text());
    if (m_matchesWords->isChecked()) {
        const QString name = "[\\w" +
                             QRegularExpression::escape(QString::fromStdString(
                                 m_editor.language().info().nameCharacters)) +
                             ']';
        pattern = "(?<!" + name + ")(?:" + pattern + ")(?!" + name + ')';
    }
    QRegularExpression::PatternOptions options = QRegularExpression::MultilineOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !m_matchesCase->isChecked());
    const QRegularExpression expression(pattern, options);
    if (!expression.isValid())
        return found;

    const QString text = m_editor.text();
    qsizetype charactersPassed = 0;
    Offset bytesPassed = 0;
    const auto advanceTo = [&](qsizetype index) {
        bytesPassed += static_cast<Offset>(
            QStringView(text).sliced(charactersPassed, index - charactersPassed).toUtf8().size());
        charactersPassed = index;
        return bytesPassed;
    };
    for (const QRegularExpressionMatch &match : expression.globalMatch(text)) {
        const QString replacement =
            isExpression ? withCaptures(m_replacement->text(), match) : m_replacement->text();
        if (match.capturedLength() > 0)
            found.push_back({{advanceTo(match.capturedStart()), advanceTo(match.capturedEnd())},
                             replacement.toStdString()});
    }
    return found;
}

void FindBar::markMatches()
{
    if (isHidden())
        return;
    std::vector<SourceRange> ranges;
    for (const TextEdit &match : matches())
        ranges.push_back(match.range);
    m_editor.decorations().showMatches(ranges);

    const auto current = std::find(ranges.begin(), ranges.end(), m_editor.selection());
    if (current != ranges.end())
        m_count->setText(tr("%1 of %2").arg(current - ranges.begin() + 1).arg(ranges.size()));
    else
        m_count->setText(m_pattern->text().isEmpty() ? QString()
                                                     : tr("%1 found").arg(ranges.size()));
}

void FindBar::selectFrom(Offset offset)
{
    const std::vector<TextEdit> all = matches();
    const auto next = std::find_if(
        all.begin(), all.end(), [&](const TextEdit &match) { return match.range.begin >= offset; });
    if (!all.empty())
        m_editor.select((next == all.end() ? all.front() : *next).range);
    markMatches();
}

void FindBar::replaceOne()
{
    for (const TextEdit &match : matches()) {
        if (match.range == m_editor.selection()) {
            m_editor.applyEdits({match});
            return selectFrom(match.range.begin + static_cast<Offset>(match.replacement.size()));
        }
    }
    findNext();
}

void FindBar::replaceAll()
{
    const std::vector<TextEdit> all = matches();
    if (all.empty())
        return;
    m_editor.applyEdits(all);
    markMatches();
    m_count->setText(tr("%1 replaced").arg(all.size()));
}

void FindBar::dismiss()
{
    hide();
    m_editor.decorations().showMatches({});
    m_editor.setFocus();
}

} // namespace karakuri
