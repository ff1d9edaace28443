#include "app/languages/zrf/outside/outside_competitor.h"

#include "app/languages/zrf/outside/outside_program.h"

#include <QEventLoop>

namespace karakuri::zrf {

using namespace std::chrono_literals;

namespace {

class AwaitedProgram : public OutsidePlayer {
public:
    AwaitedProgram(const ProgramCommand &command, std::chrono::milliseconds grace)
        : m_program(command, grace)
    {}
    ~AwaitedProgram() override { m_program.dismiss(1s); }

    MoveAnswer choose(MoveRequest request, const std::atomic<bool> &cancelled) override
    {
        MoveAnswer result = PlayerFailure{};
        m_program.ask(std::move(request), [&](const MoveAnswer &answer) {
            result = answer;
            m_loop.quit();
        });
        QTimer watch;
        watch.callOnTimeout([&] {
            if (cancelled)
                m_loop.quit();
        });
        watch.start(20ms);
        m_loop.exec();
        m_program.cancel();
        return result;
    }

private:
    QEventLoop m_loop; ///< first, since it gives the thread the dispatcher that the program needs
    OutsideProgram m_program;
};

} // namespace

Competitor outsideCompetitor(const QString &name, const ProgramCommand &command,
                             std::chrono::milliseconds grace)
{
    return {name.toStdString(), [=] { return std::make_unique<AwaitedProgram>(command, grace); }};
}

} // namespace karakuri::zrf
