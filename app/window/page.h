#pragma once

#include "app/common/stored_values.h"
#include "app/window/edit_replay.h"

#include <QWidget>

#include <memory>

class QSplitter;

namespace karakuri {

class BoardFrame;
class Document;
class Session;
class SourceView;
class Workbench;

/// One tab of the window: a document with its session, its board and its panels.
class Page : public QWidget {
    Q_OBJECT

public:
    /// It is far quicker to make with the parent that it will keep.
    Page(std::unique_ptr<Document> document, QWidget *parent);
    ~Page() override;

    Document &document() const { return *m_document; }
    Session &session() const { return *m_session; }
    Workbench &workbench() const { return *m_workbench; }
    SourceView &sourceView() const { return *m_sourceView; }

    /// Asks the session to go forward, first letting the language prepare a new run.
    void proceed(const std::function<void()> &request);
    /// Runs or continues, and gives the board the keyboard.
    void run();
    void restart();
    /// Restarts the edited program, and replays the inputs up to the same point. The later ones
    /// still lie ahead.
    void replayWithEdits();

    /// Shares out this much space as the user last did, or else as suits the board.
    void divideSpace(QSize space);
    void showPanel(QWidget *panel);
    /// Moves the keyboard between the editor and the board.
    void switchFocus();
    void setBoardOnly(bool isBoardOnly);

signals:
    void noticed(const QString &text);

private:
    void layOut();
    void fillColumns();
    StoredValue<QByteArray> storedState(const QSplitter *splitter) const;

    std::unique_ptr<Document> m_document;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<Workbench> m_workbench;
    EditReplay m_replay;
    SourceView *m_sourceView = nullptr;
    BoardFrame *m_boardFrame = nullptr;
    QSplitter *m_columns = nullptr;
    QSplitter *m_left = nullptr;
    QSplitter *m_right = nullptr;
    QWidget *m_problems = nullptr;
};

} // namespace karakuri
