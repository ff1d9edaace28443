#include "app/languages/gmc4/kit_view.h"

#include "app/documents/session.h"
#include "runtimes/gmc4/machine/kit_machine.h"

#include <QEvent>

namespace karakuri::gmc4 {

const KitMachine *kitMachineOf(const Session &session)
{
    return static_cast<const KitMachine *>(session.machine());
}

KitView::KitView(Session &session) : m_session(session)
{
    connect(&session, &Session::changed, this, &KitView::refresh);
    connect(&session, &Session::watchesChanged, this, &KitView::refresh);
}

void KitView::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void KitView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

void KitView::refresh()
{
    if (const KitMachine *machine = kitMachineOf(m_session); machine && isVisible())
        display(*machine);
}

} // namespace karakuri::gmc4
