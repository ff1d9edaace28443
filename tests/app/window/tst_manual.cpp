#include "app/window/manual.h"
#include "tests/support/ide.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

using namespace karakuri;
using namespace karakuri::test;

namespace {

struct ManualPage {
    QStringList anchors;
    QStringList links; ///< and images
};

ManualPage pageShownIn(const QTextBrowser &browser)
{
    ManualPage page;
    for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange &range : block.textFormats()) {
            page.anchors << range.format.anchorNames();
            page.links << range.format.anchorHref() << range.format.toImageFormat().name();
        }
    }
    page.links.removeAll(QString());
    return page;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void f1OpensTheStartPage()
    {
        Ide ide;
        ide.openText("end.bas", "10 END\n");
        ide.press(Qt::Key_F1);
        const auto *manual = ide.window().findChild<Manual *>();
        QVERIFY(manual && manual->isVisible());
        QVERIFY(manual->findChild<QTextBrowser *>()->toPlainText().startsWith("Start here"));
    }

    void searchesEveryPage()
    {
        const Manual manual(nullptr);
        manual.findChild<QLineEdit *>()->setText("koi8-r");
        const auto *browser = manual.findChild<QTextBrowser *>();
        QVERIFY(browser->toPlainText().startsWith("Files and recovery"));
        QCOMPARE(browser->textCursor().selectedText(), "KOI8-R");
    }

    void leavesOutTheDevelopersPages()
    {
        for (const QString name : {"architecture.md", "testing.md", "performance.md"}) {
            QVERIFY(QFile::exists("docs/" + name));
            QVERIFY(!QFile::exists(":/docs/" + name));
        }
        QVERIFY(!QFile::exists(":/docs/internals"));
    }

    void everyLinkLeadsToAPageAndHeadingWithin()
    {
        const Manual manual(nullptr);
        auto *contents = manual.findChild<QListWidget *>();
        QMap<QString, ManualPage> pages;
        for (int row = 0; row < contents->count(); ++row) {
            contents->setCurrentRow(row);
            pages[contents->item(row)->data(Qt::UserRole).toString()] =
                pageShownIn(*manual.findChild<QTextBrowser *>());
        }
        QCOMPARE(pages.keys(), QDir(":/docs").entryList(QDir::Files, QDir::Name));
        QVERIFY(pages["README.md"].links.contains("files.md#after-a-crash"));

        QStringList broken;
        for (const QString &name : pages.keys()) {
            for (const QString &link : pages.value(name).links) {
                const QUrl target = QUrl(name).resolved(link);
                const bool isFound = pages.contains(target.path()) &&
                                     (!target.hasFragment() ||
                                      pages[target.path()].anchors.contains(target.fragment()));
                if (!isFound && !target.scheme().startsWith("http"))
                    broken << name + ": " + link;
            }
        }
        QCOMPARE(broken.join(", "), "");
    }
};

KARAKURI_SUITE(ManualTest)
#include "tst_manual.moc"
