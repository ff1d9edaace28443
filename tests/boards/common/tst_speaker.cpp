#include "boards/common/speaker.h"
#include "tests/support/suites.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace karakuri;
using namespace std::chrono_literals;

namespace {

/// A PulseAudio server of the test's own, whose devices play to nowhere.
class SoundServer {
public:
    SoundServer()
    {
        for (const char *name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, m_home.path().toLocal8Bit());
        qputenv("PULSE_SERVER", "unix:" + m_home.filePath("socket").toLocal8Bit());
    }

    ~SoundServer() { stop(); }

    [[nodiscard]] bool start(const QString &device)
    {
        m_process.start(
            "pulseaudio",
            {"-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no", "-L",
             "module-null-sink sink_name=" + device, "-L",
             "module-native-protocol-unix auth-anonymous=1 socket=" + m_home.filePath("socket")});
        return QTest::qWaitFor(
            [&] {
                return control({"list", "short", "sinks"}).contains(device);
            },
            20'000);
    }

    void stop()
    {
        m_process.terminate();
        m_process.waitForFinished();
    }

    static QString control(const QStringList &arguments)
    {
        QProcess pactl;
        pactl.start("pactl", arguments);
        pactl.waitForFinished();
        return pactl.readAllStandardOutput();
    }

    static void plugIn(const QString &device)
    {
        control({"load-module", "module-null-sink", "sink_name=" + device});
    }

private:
    QTemporaryDir m_home;
    QProcess m_process;
};

/// Listens for longer than a busy machine could need.
bool soundsOn(const QString &device)
{
    QProcess listener;
    listener.start("parec", {"--latency-msec=50", "--device=" + device + ".monitor"});
    const bool isHeard = QTest::qWaitFor(
        [&] {
            const QByteArray samples = listener.readAllStandardOutput();
            return samples.count('\0') < samples.size();
        },
        15'000);
    listener.terminate();
    listener.waitForFinished();
    return isHeard;
}

} // namespace

/// Qt keeps one connection to the sound server for the life of the process, so this is one test.
class SpeakerTest : public QObject {
    Q_OBJECT

private slots:
    void aProgramThatKeepsBeepingFollowsTheDevice()
    {
        for (const char *program : {"pulseaudio", "pactl", "parec"}) {
            if (QStandardPaths::findExecutable(program).isEmpty())
                QSKIP("PulseAudio and its tools are not installed");
        }
        SoundServer server;
        QVERIFY(server.start("speakers"));
        Speaker speaker;
        QTimer beeping;
        connect(&beeping, &QTimer::timeout, &speaker, [&] { speaker.play({{440, 300ms}}); });
        beeping.start(300ms);
        QVERIFY(soundsOn("speakers"));

        SoundServer::plugIn("headphones");
        SoundServer::control({"set-default-sink", "headphones"});
        QVERIFY2(soundsOn("headphones"), "another device became the default");

        SoundServer::control({"unload-module", "module-null-sink"});
        SoundServer::plugIn("headphones");
        QVERIFY2(soundsOn("headphones"), "the only device was pulled out and put back");

        SoundServer::control({"unload-module", "module-null-sink"});
        QTest::qWait(700);
        SoundServer::plugIn("television");
        QVERIFY2(soundsOn("television"), "there was no device for a while");

        server.stop();
        QVERIFY(server.start("television"));
        QVERIFY2(soundsOn("television"), "the server was restarted");
    }
};

KARAKURI_SUITE(SpeakerTest)
#include "tst_speaker.moc"
