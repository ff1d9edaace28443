#include "app/documents/versions_dialog.h"

#include "app/common/wording.h"
#include "app/widgets/dialogs.h"
#include "editors/editor_colours.h"

#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QTextBlock>

namespace karakuri {
namespace {

/// Tints the lines that the other version lacks, and goes to the first line that differs.
QPlainTextEdit *createVersionView(const char *name, const QString &text, const QString &other)
{
    constexpr qsizetype mostTinted = 2000;
    auto *view = new QPlainTextEdit(text);
    view->setObjectName(name);
    view->setReadOnly(true);
    view->setFont(codeFont());
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setCenterOnScroll(true);

    QHash<QString, int> unmatched;
    for (const QString &line : other.split('\n'))
        ++unmatched[line];
    QTextCharFormat tint;
    tint.setBackground(QColor(232, 160, 32, 70));
    tint.setProperty(QTextFormat::FullWidthSelection, true);
    QList<QTextEdit::ExtraSelection> tinted;
    for (QTextBlock line = view->document()->begin(); line.isValid() && tinted.size() < mostTinted;
         line = line.next()) {
        if (--unmatched[line.text()] < 0)
            tinted.append({QTextCursor(line), tint});
    }
    view->setExtraSelections(tinted);

    const auto fork = std::mismatch(text.begin(), text.end(), other.begin(), other.end()).first;
    view->setTextCursor(QTextCursor(view->document()->findBlock(int(fork - text.begin()))));
    return view;
}

} // namespace

VersionsDialog::VersionsDialog(const QString &title, const QString &mine, const QString &theirs,
                               bool isSaving, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(filled(tr("Two Versions of %1"), title));
    QLabel *question =
        createPlainLabel(tr("The file has changed since you began to edit it. Lines that "
                            "only one version has are tinted. If you take the file's text, "
                            "Undo brings yours back."));

    QDialogButtonBox *buttons = createButtonBox(this, QDialogButtonBox::Cancel);
    const auto offer = [&](const char *name, const QString &text, Answer answer) {
        QPushButton *button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, [this, answer] { done(answer); });
    };
    offer("keepMine", isSaving ? tr("&Save Mine over the File") : tr("&Keep Mine"), Mine);
    offer("takeTheirs", tr("&Take the File's Text"), Theirs);

    auto *grid = new QGridLayout(this);
    grid->addWidget(question, 0, 0, 1, 2);
    const auto addColumn = [grid](int column, const QString &heading, QWidget *view) {
        view->setAccessibleName(heading);
        grid->addWidget(new QLabel("<b>" + heading + "</b>"), 1, column);
        grid->addWidget(view, 2, column);
    };
    addColumn(0, tr("Mine, in the editor"), createVersionView("mine", mine, theirs));
    addColumn(1, tr("The file, on disk"), createVersionView("theirs", theirs, mine));
    grid->addWidget(buttons, 3, 0, 1, 2);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    resize(QSize(960, 560).boundedTo(screen()->availableSize() * 0.9));
}

} // namespace karakuri
