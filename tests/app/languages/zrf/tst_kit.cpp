#include "app/languages/zrf/kit/move_sketch.h"
#include "app/languages/zrf/kit/new_game_dialog.h"
#include "app/languages/zrf/kit/new_piece_dialog.h"
#include "app/languages/zrf/kit/setup_view.h"
#include "boards/zrf/default_art.h"
#include "editors/code_editor.h"
#include "runtimes/zrf/zrf_language.h"
#include "tests/app/languages/zrf/table.h"
#include "tests/support/suites.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>

using namespace karakuri;
using namespace karakuri::test;

namespace {

QImage pictureOf(const zrf::Art &art, const char *type, zrf::Player owner)
{
    QImage image(64, 64, QImage::Format_ARGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    art.draw(painter, {art.rules().findType(type).value(), owner}, image.rect());
    return image;
}

/// A shogi piece is widest at its base.
bool pointsUp(const QImage &piece)
{
    return piece.pixelColor(10, 8) == Qt::white && piece.pixelColor(10, 56) != Qt::white;
}

} // namespace

class KitWindowTest : public QObject {
    Q_OBJECT

private slots:
    void makesANewGameThatPlaysAtOnce()
    {
        Table table;
        QTimer::singleShot(0, &table.window(), [&] {
            table.part<QListWidget>("families").setCurrentRow(1);
            table.part<QComboBox>("sizes").setCurrentIndex(0);
            table.part<zrf::NewGameDialog>().accept();
        });
        table.part<QAction>("newByWizard").trigger();
        QVERIFY(table.reaches(Session::State::Waiting));
        QVERIFY(table.document().isModified());
        QCOMPARE(table.game().legalMoves().size(), 14U);
    }

    void addsASketchedPieceAsOneEdit()
    {
        Table table;
        table.start("capablanca");
        const std::string before = table.document().text();
        table.trigger("addPiece");
        auto &dialog = table.part<zrf::NewPieceDialog>();
        dialog.accept();
        QCOMPARE(table.part<QLabel>("fault").text(), "Give the piece a name");

        table.part<QComboBox>("name").setCurrentText("Camel");
        auto &sketch = table.part<zrf::MoveSketch>();
        table.part<QComboBox>("manner").setCurrentIndex(1);
        table.part<QComboBox>("spread").setCurrentIndex(1);
        QTest::mouseClick(&sketch, Qt::LeftButton, {}, sketch.pointOf({2, 2}).toPoint());
        QCOMPARE(table.part<QLineEdit>("betza").text(), "CfB");
        auto &setup = table.part<zrf::SetupView>();
        const zrf::Cell b1 = *zrf::rulesOf(*table.document().compilation())->findCell("b1");
        QTest::mouseClick(&setup, Qt::LeftButton, {}, setup.pointOf(b1));
        dialog.accept();

        table.waitUntilCompiled();
        const auto rules = zrf::rulesOf(*table.document().compilation());
        QCOMPARE(rules->nameOf(rules->setup.at(b1)), "White Camel");
        QCOMPARE(rules->nameOf(rules->setup.at(*rules->findCell("b8"))), "Black Camel");
        QTRY_COMPARE(table.shownOn("b1"), "White Camel");
        table.document().editor().undo();
        QVERIFY(table.document().text() == before);
    }

    void addsATranslationAsOneEdit()
    {
        Table table;
        table.start("tic-tac-toe");
        const std::string before = table.document().text();
        const auto ask = [&](int language) {
            table.trigger("addTranslation");
            auto &languages = table.part<QComboBox>("translationLanguage");
            languages.setCurrentIndex(language);
            return qobject_cast<QDialog *>(languages.window());
        };
        ask(0)->reject();
        ask(1)->accept();
        QVERIFY(table.document().text() == before);

        ask(0)->accept();
        table.document().replaceSelection("Noughts and crosses");
        QTRY_VERIFY(table.part<QComboBox>("variants").currentText() == "Noughts and crosses");
        table.document().editor().undo();
        table.document().editor().undo();
        QVERIFY(table.document().text() == before);
    }

    void drawsEveryKnownPieceDifferently()
    {
        QList<QImage> figures;
        for (const zrf::FairyPiece &fairy : zrf::fairyPieces()) {
            QImage image(32, 32, QImage::Format_ARGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            const zrf::Picture figure = zrf::builtInFigure(std::string(fairy.name), Qt::red);
            QVERIFY(!figure.isNull());
            figure.draw(painter, image.rect());
            painter.end();
            QVERIFY(!figures.contains(image));
            figures << image;
        }
    }

    void pointsShogiPiecesAwayFromTheirOwners()
    {
        Table table;
        table.start("minishogi");
        const zrf::Art &art = *table.gameTable().art();
        QVERIFY(pointsUp(pictureOf(art, "Gold", 0)) && !pointsUp(pictureOf(art, "Gold", 1)));
        table.trigger("flipBoard");
        QVERIFY(!pointsUp(pictureOf(art, "Gold", 0)) && pointsUp(pictureOf(art, "Gold", 1)));
    }

    void warnsOfAMissingImageUntilItAppears()
    {
        Table table;
        table.openText("art.zrf", "(include \"karakuri/chess\") (game (chess-with Hero)\n"
                                  "(piece (name Hero) (image White \"art\\Hero.png\")))");
        const auto diagnostics = [&] { return table.document().compilation()->diagnostics; };
        QCOMPARE(diagnostics().size(), 1U);
        QCOMPARE(diagnostics()[0].message.english(),
                 "The image art\\Hero.png cannot be found, so built-in art is shown");

        QImage hero(8, 8, QImage::Format_RGB32);
        hero.fill(Qt::blue);
        QVERIFY(QDir().mkpath(table.scratchPath("art")) &&
                hero.save(table.scratchPath("art/hero.png")));
        QTRY_VERIFY(diagnostics().empty());
        QTRY_COMPARE(pictureOf(*table.gameTable().art(), "Hero", 0).pixelColor(32, 32), Qt::blue);
    }
};

KARAKURI_SUITE(KitWindowTest)
#include "tst_kit.moc"
