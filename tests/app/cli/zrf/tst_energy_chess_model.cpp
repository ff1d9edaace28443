#include "tests/support/files.h"
#include "tests/support/skips.h"
#include "tests/support/suites.h"

#include <QProcess>
#include <QTemporaryDir>

/// Plays random games in an independent model of the rules, and compares the legal moves, the
/// hidden cells, the counters and the result after every action.
class EnergyChessModelTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheModel()
    {
        SKIP_WITHOUT_PROGRAM("python3");
        SKIP_WITHOUT_SHARED();
        QCOMPARE(compare(m_rules), 0);
        QVERIFY(m_report.contains("5 games, "));
    }

    void aChangedRuleIsNoticed_data()
    {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<QByteArray>("change");
        QTest::newRow("a price") << QByteArray("(parameter soldier-cost 4)")
                                 << QByteArray("(parameter soldier-cost 5)");
        QTest::newRow("a move") << QByteArray("(goes leaping 2)") << QByteArray("(goes leaping 1)");
        QTest::newRow("a secret") << QByteArray("(obstacle mine) (hides)")
                                  << QByteArray("(obstacle mine)");
    }

    void aChangedRuleIsNoticed()
    {
        SKIP_WITHOUT_PROGRAM("python3");
        SKIP_WITHOUT_SHARED();
        QFETCH(QByteArray, rule);
        QFETCH(QByteArray, change);
        QByteArray text =
            QByteArray::fromStdString(karakuri::test::readFile(m_rules.toStdString()));
        QVERIFY(text.contains(rule));
        QFile changed(m_scratch.filePath("changed.zrf"));
        QVERIFY(changed.open(QIODevice::WriteOnly));
        changed.write(text.replace(rule, change));
        changed.close();

        QCOMPARE(compare(changed.fileName()), 1);
        QVERIFY(m_report.contains(" differs after "));
    }

    void cleanup()
    {
        if (QTest::currentTestFailed())
            qWarning("%s", m_report.constData());
    }

private:
    /// Five games take each of the model's setups once.
    int compare(const QString &rules)
    {
        QProcess model;
        auto environment = QProcessEnvironment::systemEnvironment();
        // The game that differs is left in a file, which is wanted only if that is a surprise.
        if (rules != m_rules)
            environment.insert("TMPDIR", m_scratch.path());
        model.setProcessEnvironment(environment);
        model.setProcessChannelMode(QProcess::MergedChannels);
        model.start("python3", {"-B",
                                QString::fromStdString(
                                    karakuri::test::sharedPath("tools/check_energy_chess.py")),
                                QCoreApplication::applicationDirPath() + "/../../karakuri-cli",
                                rules, "--games", "5", "--plies", "250"});
        const bool hasFinished = model.waitForFinished(-1);
        m_report = hasFinished ? model.readAll() : "python3: " + model.errorString().toUtf8();
        return hasFinished ? model.exitCode() : -1;
    }

    const QString m_rules = "resources/examples/zrf/energy-chess.zrf";
    QTemporaryDir m_scratch;
    QByteArray m_report;
};

KARAKURI_SUITE(EnergyChessModelTest)
#include "tst_energy_chess_model.moc"
