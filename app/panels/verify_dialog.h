#pragma once

#include "app/common/background_job.h"
#include "runtimes/core/debug/replay.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace karakuri {

class Session;

/// Replays a saved run against the document as it now is. It stops the session at the first output
/// that differs, lists the others, and can accept the new output. It deletes itself when closed.
class VerifyDialog : public QDialog {
    Q_OBJECT

public:
    VerifyDialog(Session &session, const QString &path, QWidget *parent);

private:
    void start();
    void finish(const Recording &recorded, std::optional<Recording> actual);
    void goTo(int row);
    void acceptOutput();

    Session &m_session;
    QString m_path;
    QLabel *m_verdict;
    QListWidget *m_list;
    QPushButton *m_accept = nullptr;

    Recording m_actual;
    std::vector<Difference> m_differences;
    BackgroundJob m_job;
};

} // namespace karakuri
