#pragma once

#include <QWidget>

namespace karakuri {
class Session;
}

namespace karakuri::gmc4 {

class KitMachine;

/// Null until the document has compiled.
const KitMachine *kitMachineOf(const Session &session);

/// A page that follows a session's kit, and costs nothing while it is hidden.
class KitView : public QWidget {
    Q_OBJECT

protected:
    explicit KitView(Session &session);

    Session &session() const { return m_session; }
    virtual void display(const KitMachine &machine) = 0;

    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void refresh();

    Session &m_session;
};

} // namespace karakuri::gmc4
