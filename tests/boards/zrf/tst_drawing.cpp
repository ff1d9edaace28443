#include "boards/zrf/art.h"
#include "boards/zrf/board_geometry.h"
#include "boards/zrf/default_art.h"
#include "runtimes/zrf/zrf_language.h"
#include "tests/support/runner.h"
#include "tests/support/suites.h"

#include <QDirIterator>
#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

using namespace karakuri;
using namespace karakuri::zrf;

namespace {

const char *const threeByTwo = R"zrf(
    (grid (start-rectangle 0 0 10 10) (dimensions ("a/b/c" (10 0)) ("2/1" (0 10)))))zrf";

std::shared_ptr<const Rules> rulesWith(const std::string &board, const std::string &clauses = {},
                                       const std::string &players = "White Black")
{
    const Compilation compilation = test::compile(
        language(), "(game (title \"T\") (players " + players + ") (turn-order " + players +
                        ") (board " + board + ") (piece (name Man)) " + clauses + ")");
    if (!compilation.program)
        throw std::runtime_error(test::describeDiagnostics(compilation));
    return rulesOf(compilation);
}

QImage drawn(const std::function<void(QPainter &)> &paint)
{
    QImage image(40, 40, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter);
    return image;
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Pure green, but for a left half of the given colour.
    QString bitmap(const QString &name, QSize size, const QColor &left)
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::green);
        QPainter(&image).fillRect(0, 0, size.width() / 2, size.height(), left);
        image.save(m_folder.filePath(name), "BMP");
        return m_folder.filePath(name);
    }

    Art artOf(const std::shared_ptr<const Rules> &rules)
    {
        return {rules, [this](const QString &name) { return m_folder.filePath(name); }};
    }

private slots:
    void aBitmapPieceKeepsItsSizeAndLosesItsGreen()
    {
        bitmap("half.bmp", {10, 10}, QColor(0, 254, 0));
        const auto rules = rulesWith(threeByTwo, R"((piece (name Half) (image White "half.bmp")))");
        const QImage image = drawn([&](QPainter &painter) {
            artOf(rules).draw(painter, rules->newPiece(TypeId{1}, 0), {0, 0, 40, 40}, 2);
        });
        QCOMPARE(image.pixelColor(13, 20), QColor(0, 254, 0));
        QCOMPARE(image.pixelColor(26, 20).alpha(), 0);
        QCOMPARE(image.pixelColor(7, 20).alpha(), 0);
    }

    void aBlankPieceShowsOnlyWhenAskedFor()
    {
        bitmap("blank.bmp", {4, 4}, Qt::green);
        const auto rules =
            rulesWith(threeByTwo, R"((piece (name Note) (image White "blank.bmp")))");
        Art art = artOf(rules);
        QVERIFY(!art.isVisible(rules->newPiece(TypeId{1}, 0)));
        art.setRevealing(true);
        QVERIFY(art.isVisible(rules->newPiece(TypeId{1}, 0)));
    }

    void aBrokenImageGetsADefaultOfThePlayersColour()
    {
        QFile file(m_folder.filePath("cut.bmp"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("BM\x36\x10") > 0 && file.flush());
        const auto rules =
            rulesWith(threeByTwo, R"((piece (name Cut) (image Blue "cut.bmp")))", "Blue Red");
        const QColor body =
            drawn([&](QPainter &painter) {
                artOf(rules).draw(painter, rules->newPiece(TypeId{1}, 0), {0, 0, 40, 40});
            }).pixelColor(10, 20);
        QVERIFY(body.alpha() == 255 && body.blue() > 2 * body.red());
    }

    void playersAndPiecesAreToldApart()
    {
        const auto rules =
            rulesWith(threeByTwo,
                      "(piece (name Mole)) (piece (name Moth)) (piece (name WarMule))"
                      " (piece (name Ox) (notation \"X\"))",
                      "North White South");
        QCOMPARE(pieceLetters(*rules), (std::vector<QString>{"M", "Mo", "Mot", "WM", "X"}));
        const std::vector<QColor> colours = playerColours(*rules);
        QVERIFY(colours[1].lightness() > 230);
        QVERIFY(colours[0] != colours[1] && colours[1] != colours[2] && colours[0] != colours[2]);
    }

    void cellsBeyondABitmapAreOffScreen()
    {
        const auto rules = rulesWith(threeByTwo);
        const Picture picture =
            Picture::load(bitmap("board.bmp", {20, 20}, Qt::gray), Picture::Green::Opaque);
        QCOMPARE(BoardGeometry(rules->board, picture, {300, 300}, {}).cells().size(), 4U);
        QCOMPARE(BoardGeometry(rules->board, picture, {300, 300}, {.showsOffScreen = true})
                     .cells()
                     .size(),
                 6U);
    }

    void aDrawingThatTheBoardHasOutgrownIsLeftOut()
    {
        const Picture picture =
            Picture::fromSvg("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20'/>");
        const BoardGeometry geometry(rulesWith(threeByTwo)->board, picture, {300, 300}, {});
        QCOMPARE(geometry.cells().size(), 6U);
        QVERIFY(geometry.pictureRect().isEmpty());
    }

    void everyCellIsFoundAtItsCentreAtAnySize()
    {
        const auto rules = rulesWith(threeByTwo);
        for (int side = 90; side < 900; side += 37) {
            const QRectF room(0, 0, side, side * 0.8);
            const BoardGeometry geometry(rules->board, {}, room.size(),
                                         {.isFlipped = side % 2 == 0});
            QVERIFY(room.contains(geometry.frame()));
            QCOMPARE(geometry.labels().size(), 5U);
            for (const Cell cell : geometry.cells())
                QCOMPARE(geometry.cellsAt(geometry.centreOf(cell)), std::vector{cell});
        }
    }

    void everyBundledDrawingLoads()
    {
        int count = 0;
        for (QDirIterator files(":/", {"*.svg"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const QString path = files.next();
            QVERIFY2(Picture::load(path, Picture::Green::Opaque).isDrawing(), qPrintable(path));
        }
        QVERIFY(count > 0);
    }
};

KARAKURI_SUITE(DrawingTest)
#include "tst_drawing.moc"
