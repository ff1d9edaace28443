#pragma once

#include "app/common/background_job.h"
#include "app/documents/edit_log.h"
#include "runtimes/zrf/lines/line_of_play.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace karakuri {
class Document;
}

namespace karakuri::zrf {

class LabForm;
class LabRun;

/// The playtest lab of one rules file: a window of its own, so that it can stand beside the editor.
class Lab : public QWidget {
    Q_OBJECT

public:
    /// The editor's indicator for lines that never produced a move.
    static constexpr int idleIndicator = 20;

    Lab(Document &document, QWidget *parent);

    void open();

signals:
    /// One of its games, for the board. The title is that of its series.
    void gameOpened(const karakuri::zrf::LineOfPlay &line, const QString &title);
    /// There may be new weights in the cache.
    void learnt();

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void build();
    void startOrCancel();
    void showProgress();
    QString describeWeights() const;
    void finish(const QString &problem);
    void markIdleLines();
    /// Nothing, unless the series was played from the document's text.
    std::optional<SourceRange> presentRangeOf(std::size_t series, int line) const;
    void openGame(std::size_t series, std::size_t game);
    void exportReport();

    Document &m_document;
    LabRun *m_run;
    Revision m_revision = 0; ///< of the text when the run started
    BackgroundJob m_opening;

    // These are built when the lab is first opened.
    LabForm *m_form = nullptr;
    QPushButton *m_start = nullptr;
    QPushButton *m_export = nullptr;
    QCheckBox *m_marksLines = nullptr;
    QProgressBar *m_progress = nullptr;
    QProgressBar *m_learningProgress = nullptr;
    QLabel *m_status = nullptr;
};

} // namespace karakuri::zrf
