#include "boards/lisp/transcript.h"
#include "runtimes/core/run/gate.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace karakuri;
using namespace karakuri::lisp;

namespace {

QString textOf(const Transcript &transcript)
{
    QString text;
    for (const TextSpan &span : transcript.spans)
        text += span.text;
    return text;
}

} // namespace

class Transcribing : public QObject {
    Q_OBJECT

    Gate m_gate{1, {}};

private slots:
    void tellsTheInksApartAndTranslatesErrors()
    {
        Outputs outputs(m_gate);
        outputs.write(OutputKind::Text, "A");
        outputs.write(OutputKind::Echo, "\nA8: unbound\n");
        outputs.write(OutputKind::Echo, "OK ");
        const Transcript transcript = Transcript::of(outputs, {{1, "A8: 未束縛"}}, 1000);
        const QList<TextSpan> expected{{"A", TextSpan::Kind::Printed},
                                       {"\nA8: 未束縛\n", TextSpan::Kind::Error},
                                       {"OK ", TextSpan::Kind::Echoed}};
        QCOMPARE(transcript.spans, expected);
        QVERIFY(!transcript.isCut);
    }

    void keepsOnlyTheEndOfAFlood()
    {
        Outputs outputs(m_gate);
        for (int line = 0; line < 100'000; ++line)
            outputs.write(OutputKind::Text, std::to_string(line) + '\n');
        const Transcript transcript = Transcript::of(outputs, {}, 1000);
        QVERIFY(transcript.isCut && transcript.spans.size() < 100);
        QVERIFY(textOf(transcript).endsWith("99998\n99999\n"));
    }

    void breaksAnEndlessLineBetweenCharacters()
    {
        Outputs outputs(m_gate);
        outputs.write(OutputKind::Text, QString("あ").repeated(100'000).toStdString());
        const QStringList lines = textOf(Transcript::of(outputs, {}, 3001)).split('\n');
        QCOMPARE(lines, QStringList(2, QString("あ").repeated(500)));
    }
};

KARAKURI_SUITE(Transcribing)
#include "tst_transcript.moc"
