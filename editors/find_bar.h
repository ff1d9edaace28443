#pragma once

#include "runtimes/core/language/source.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace karakuri {

class CodeEditor;

/// Finds and replaces in an editor.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(CodeEditor &editor);

    void open(bool withReplacement);
    void findNext();
    void findPrevious();

protected:
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    std::vector<TextEdit> matches();
    void markMatches();
    void selectFrom(Offset offset);
    void replaceOne();
    void replaceAll();
    void dismiss();

    CodeEditor &m_editor;
    QLineEdit *m_pattern;
    QLineEdit *m_replacement;
    QCheckBox *m_matchesCase;
    QCheckBox *m_matchesWords;
    QCheckBox *m_isExpression;
    QLabel *m_count;
    QList<QWidget *> m_replacementRow;
};

} // namespace karakuri
