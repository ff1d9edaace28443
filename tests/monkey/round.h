#pragma once

#include "tests/monkey/frames.h"
#include "tests/monkey/hands.h"
#include "tests/monkey/text_watch.h"

#include <QObject>
#include <QUrl>

#include <deque>
#include <memory>

namespace karakuri::monkey {

/// One life of the application, from an empty home to its exit. It prints each step before it takes
/// it, followed by a tab and the circumstances, and ends the process on a finding.
class Round : public QObject {
    Q_OBJECT

public:
    /// Gives the next step, or nothing at the end.
    using Script = std::function<std::optional<Step>(MainWindow &)>;

    explicit Round(Script script);
    ~Round() override;

    void play();

public slots:
    /// Stands in for the user's browser.
    void ignoreLink(const QUrl & /*link*/) {}

private:
    void startWindow();
    void tick();
    void takeStep();
    int begin(const Step &step);
    std::optional<Step> closingStep();
    QStringList circumstances() const;

    Script m_script;
    Frames m_frames;
    std::unique_ptr<MainWindow> m_window;
    std::unique_ptr<TextWatch> m_watch;
    std::deque<Motion> m_motions;
    int m_motionsUnderWay = 0;
    int m_closingSteps = 0;
    bool m_hasUndoneAll = false;
};

} // namespace karakuri::monkey
