#include "app/common/locale.h"
#include "app/desk/desk.h"
#include "app/window/main_window.h"
#include "app/window/workspace.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>

int main(int argc, char **argv)
{
    using namespace karakuri;

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("karakuri");
    QApplication::setApplicationName("karakuri");
    QApplication::setApplicationVersion(KARAKURI_VERSION);
    installTranslators(chosenInterfaceLanguage());

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(
        {"clean", QApplication::translate("main", "Does not reopen the files that were open.")});
    parser.addPositionalArgument("files", QApplication::translate("main", "Programs to open."),
                                 "[FILE...]");
    parser.process(application);

    MainWindow window;
    // On a small screen, the title bar would push the status bar out of sight.
    if (window.height() >= window.screen()->availableSize().height())
        window.setWindowState(Qt::WindowMaximized);
    window.show();
    if (!parser.isSet("clean")) {
        window.workspace().restore();
        window.desk().recover();
    }
    for (const QString &path : parser.positionalArguments())
        window.workspace().open(path);
    return QApplication::exec();
}
