#pragma once

#include <QObject>

class QAction;

namespace karakuri {
class Document;
}

namespace karakuri::zrf {

class GameTable;

/// What the editor's context menu offers for writing and debugging rules.
class RuleTools : public QObject {
    Q_OBJECT

public:
    RuleTools(Document &document, const GameTable &table, QObject *parent);

    QList<QAction *> actions() const { return {m_addPiece, m_addTranslation, m_expand, m_limit}; }

signals:
    void noticed(const QString &text);
    void pieceAdded();

private:
    void askForTranslation();
    void addTranslation(const QString &language);
    void showExpansion();
    void limitBreakpoint();
    void setCondition(int line, const QString &condition);

    Document &m_document;
    const GameTable &m_table;
    QAction *m_addPiece;
    QAction *m_addTranslation;
    QAction *m_expand;
    QAction *m_limit;
};

} // namespace karakuri::zrf
