#include "app/languages/zrf/session_runner.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/languages/zrf/controller/game_controller.h"

namespace karakuri::zrf {

namespace {

std::size_t hashOfText(const Compilation &compilation)
{
    return std::hash<std::string>()(compilation.sources.front().text());
}

} // namespace

SessionRunner::SessionRunner(Session &session) : m_session(session)
{
    const Document *document = &session.document();
    connect(document, &Document::compiled, this, [this, document] {
        m_revisions[hashOfText(*document->compilation())] = document->compiledRevision();
    });
}

void SessionRunner::reportTo(GameController &controller)
{
    connect(&m_session, &Session::changed, &controller, [this, &controller] {
        if (const Debugger *debugger = m_session.debugger()) {
            controller.follow({m_session.state(), debugger->execution(), m_session.settings(),
                               m_session.compilation()});
        }
    });
}

void SessionRunner::start()
{
    m_session.run();
}

void SessionRunner::give(const std::string &notation)
{
    m_session.give(InputKind::Move, toQString(notation));
}

void SessionRunner::seek(std::size_t place)
{
    m_session.seek(place);
}

void SessionRunner::replay(const LineOfPlay &line, std::size_t place, Arrival arrival)
{
    const Revision present = m_session.document().edits().revision();
    m_session.play(line.recording(), place, line.compilation,
                   m_revisions.value(hashOfText(*line.compilation), present), arrival);
}

} // namespace karakuri::zrf
