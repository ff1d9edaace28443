#include "app/documents/breakpoint_list.h"
#include "app/languages/registry/modules.h"
#include "app/window/page.h"
#include "app/window/saved_state.h"
#include "app/window/workspace.h"
#include "editors/code_editor.h"
#include "tests/support/files.h"
#include "tests/support/ide.h"
#include "tests/support/suites.h"

#include <QCryptographicHash>
#include <QDropEvent>
#include <QFileDialog>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTest>

using namespace karakuri;
using namespace karakuri::test;
using State = Session::State;

namespace {

constexpr const char *counter = "10 A=A+1\n20 PRINT A;\n30 GOTO 10\n";

/// Works the next modal dialog, which blocks the test until it closes.
template <typename Dialog>
void answer(const std::function<void(Dialog &)> &work)
{
    auto *timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, [timer, work] {
        if (auto *dialog = qobject_cast<Dialog *>(QApplication::activeModalWidget())) {
            timer->stop();
            timer->deleteLater();
            work(*dialog);
        }
    });
    timer->start(10);
}

void activate(const Ide &ide)
{
    ide.window().activateWindow();
    QTRY_COMPARE(QApplication::activeWindow(), &ide.window());
}

void overwrite(const QString &path, const QByteArray &text)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(text);
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void newOffersAStarterThatRunsUnsaved_data()
    {
        QTest::addColumn<int>("row");
        for (int row = 0; row < std::ssize(allModules()); ++row)
            QTest::newRow(allModules()[row]->language.info().id.c_str()) << row;
    }

    void newOffersAStarterThatRunsUnsaved()
    {
        QFETCH(int, row);
        Ide ide;
        answer<QDialog>([row](QDialog &dialog) {
            auto *list = dialog.findChild<QListWidget *>();
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualItemRect(list->item(row)).center());
            QTest::keyClick(list, Qt::Key_Return);
        });
        ide.press(Qt::Key_N, Qt::ControlModifier);
        activate(ide);
        QCOMPARE(&ide.document().language(), &allModules()[row]->language);
        QVERIFY(!ide.document().hasFile() && !ide.document().isModified());

        ide.press(Qt::Key_F5);
        QTRY_VERIFY(ide.session().state() != State::Ready);
        QVERIFY(ide.session().state() != State::Failed);
        QVERIFY(!hasErrors(ide.document().compilation()->diagnostics));
        ide.screenshot(QString("starter-") + QTest::currentDataTag());
    }

    void eachExampleIsAClickFromRunning()
    {
        Ide ide;
        ide.screenshot("welcome");
        const QList<QPushButton *> examples = ide.window().findChildren<QPushButton *>("example");
        QVERIFY(examples.size() >= 4);
        QStringList labels;
        for (const QPushButton *button : ide.window().findChildren<QPushButton *>())
            labels << button->text();
        // One in each language's card, and no other.
        QCOMPARE(labels.filter("New Program").size(), 4);
        for (QPushButton *example : examples) {
            QTest::mouseClick(example, Qt::LeftButton);
            QTRY_VERIFY2_WITH_TIMEOUT(ide.session().state() != State::Ready,
                                      qPrintable(example->accessibleName()), 30'000);
            QVERIFY2(ide.session().state() != State::Failed, qPrintable(example->accessibleName()));
            ide.screenshot("example-" + ide.document().title());
            ide.press(Qt::Key_W, Qt::ControlModifier);
            QVERIFY(!ide.window().workspace().current());
        }
    }

    void savingKeepsTheEncodingAndLineEnds()
    {
        Ide ide;
        ide.openText(
            "kana.asm",
            "target gmc4\r\n; "
            "\x82\xb6\x82\xe1\x82\xf1\x82\xaf\x82\xf1\x82\xcc\x83\x51\x81\x5b\x83\x80\r\n");
        const std::string before = readFile(ide.scratchPath("kana.asm").toStdString());
        QCOMPARE(ide.lineWith("じゃんけんのゲーム"), 2);
        ide.press(Qt::Key_End, Qt::ControlModifier);
        ide.type("AO\n");
        QVERIFY(ide.window().isWindowModified());
        ide.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!ide.window().isWindowModified());
        QCOMPARE(readFile(ide.scratchPath("kana.asm").toStdString()), before + "AO\r\n");
    }

    void anExampleIsSavedUnderANewName()
    {
        Ide ide;
        ide.open(":/examples/zrf/tic-tac-toe.zrf");
        answer<QFileDialog>([&](QFileDialog &dialog) {
            dialog.selectFile(ide.scratchPath("mine"));
            static_cast<QDialog &>(dialog).accept();
        });
        ide.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(ide.document().path(), ide.scratchPath("mine.zrf"));
        QCOMPARE(readFile(ide.document().path().toStdString()), ide.document().text());
    }

    void closingAsksBeforeLosingEdits()
    {
        Ide ide;
        ide.openText("counter.bas", counter);
        ide.type("5 VAC\n");
        answer<QMessageBox>([](QMessageBox &box) { box.button(QMessageBox::Cancel)->click(); });
        ide.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(ide.document().isModified());

        activate(ide);
        answer<QMessageBox>([](QMessageBox &box) { box.button(QMessageBox::Save)->click(); });
        ide.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!ide.window().workspace().current());
        QCOMPARE(readFile(ide.scratchPath("counter.bas").toStdString()),
                 std::string("5 VAC\n") + counter);
    }

    void reopensARecentFile()
    {
        Ide ide;
        ide.openText("counter.bas", counter);
        ide.press(Qt::Key_W, Qt::ControlModifier);
        ide.window().findChild<QMenu *>("recent")->popup({});
        Ide::choose(QDir::toNativeSeparators(ide.scratchPath("counter.bas")));
        QCOMPARE(ide.document().text(), counter);
    }

    void opensFilesDroppedOnTheWindowOrTheEditor()
    {
        Ide ide;
        for (const char *name : {"first.bas", "second.bas"}) {
            overwrite(ide.scratchPath(name), counter);
            QWidget *target = ide.window().workspace().current()
                                  ? ide.document().editor().viewport()
                                  : &ide.window();
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(ide.scratchPath(name))});
            QDragEnterEvent enter({80, 40}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(target, &enter);
            QVERIFY(enter.isAccepted());
            QDropEvent drop({80, 40}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(target, &drop);
            QTRY_COMPARE(ide.document().title(), name);
        }
        QCOMPARE(ide.window().workspace().pages().first()->document().text(), counter);
    }

    void saysWhyAFileCannotBeOpened()
    {
        Ide ide;
        QVERIFY(!ide.window().workspace().open(ide.scratchPath("absent.bas")));
        QVERIFY(ide.window().findChild<QMessageBox *>()->text().startsWith(
            "absent.bas could not be opened."));
    }

    void remembersBreakpointsEvenIfTheFileChanges()
    {
        Ide ide;
        ide.openText("counter.bas", counter);
        ide.breakIf(2, "A>2");
        ide.session().setWatches({{"A*2"}});
        ide.press(Qt::Key_W, Qt::ControlModifier);
        ide.openText("counter.bas", QByteArray("5 VAC\n") + counter);
        ide.restart();

        QCOMPARE(ide.session().state(), State::Ready);
        ide.press(Qt::Key_F5);
        QVERIFY(ide.reaches(State::Paused));
        QCOMPARE(ide.highlightedLine(), 3);
        QCOMPARE(ide.column("watches", 1), QStringList{"6"});
    }

    void remembersWatchesWithoutBeingClosed()
    {
        Ide ide;
        ide.openText("counter.bas", counter);
        const auto watchesAfterAKill = [&ide] {
            Document document(ide.document().language(), ide.document().path(), {});
            Session session(document);
            restoreFileState(session);
            return session.watches();
        };
        ide.session().setWatches({{"A*2", true}});
        QCOMPARE(watchesAfterAKill().size(), 1);
        QCOMPARE(watchesAfterAKill().at(0).expression, "A*2");
        QVERIFY(watchesAfterAKill().at(0).stopsOnChange);
        ide.session().setWatches({});
        QVERIFY(watchesAfterAKill().isEmpty());
    }

    // Released formats must go on being read, so this record never changes.
    void readsVersionOneOfWhatItRemembers()
    {
        Ide ide;
        const QByteArray path = ide.scratchPath("counter.bas").toUtf8();
        QSettings().setValue(
            "files/" + QCryptographicHash::hash(path, QCryptographicHash::Sha1).toHex(),
            "{\"version\":1,\"line\":3,\"settings\":{\"start\":\"x\"},"
            "\"watches\":[{\"expression\":\"A\",\"stops\":true}],"
            "\"breakpoints\":[{\"line\":2,\"byte\":3,\"text\":\"20 PRINT A;\",\"inline\":true,"
            "\"enabled\":false,\"condition\":\"A>1\",\"hitCount\":4}]}");
        ide.openText("counter.bas", counter);
        const SourceBreakpoint &breakpoint = ide.document().breakpoints().all().at(0);
        QCOMPARE(std::tuple(breakpoint.offset, breakpoint.isInline, breakpoint.isEnabled,
                            breakpoint.condition, breakpoint.hitCount),
                 std::tuple(12U, true, false, QString("A>1"), 4));
        QVERIFY(ide.session().watches().at(0).stopsOnChange);
        QCOMPARE(ide.document().settings().at("start"), "x");
        QCOMPARE(ide.document().caret(), 21U);
    }

    void startsWithDamagedSettings()
    {
        Ide ide;
        ide.openText("counter.bas", counter);
        ide.clickMargin(1);
        ide.restart();
        ide.press(Qt::Key_W, Qt::ControlModifier);
        QSettings settings;
        for (const QString &key :
             settings.allKeys() + QStringList{"layout/pb/columns", "view/zoom"})
            settings.setValue(key, QByteArray("\xff{\"version\":1,\x01 999999"));
        ide.restart();
        ide.open(ide.scratchPath("counter.bas"));
        QVERIFY(ide.document().breakpoints().all().isEmpty());
        QVERIFY(ide.board().width() > 200);
    }
};

KARAKURI_SUITE(WorkspaceTest)
#include "tst_workspace.moc"
