#include "app/common/locale.h"
#include "app/common/program_permit.h"
#include "app/export/exporter.h"
#include "app/export/shipped_fonts.h"
#include "app/files/user_folders.h"
#include "app/player/export/page_writer.h"
#include "app/window/desktop_theme.h"
#include "app/window/main_window.h"
#include "app/window/recovery.h"
#include "app/window/single_instance.h"
#include "app/window/workspace.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QScreen>
#include <QStandardPaths>

int main(int argc, char **argv)
{
    using namespace karakuri;

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("karakuri");
    QApplication::setApplicationName("karakuri");
    QApplication::setApplicationVersion(KARAKURI_VERSION);
    placeSettings();
    loadShippedFonts();
    installTranslators(chosenInterfaceLanguage());
    permitPrograms();
    usePageWriter(player::writePage);

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(
        {"clean", QApplication::translate("main", "Does not reopen the files that were open.")});
    parser.addPositionalArgument("files", QApplication::translate("main", "Programs to open."),
                                 "[FILE...]");
    parser.process(application);

    SingleInstance instance;
    if (parser.isSet("clean"))
        instance.claim();
    else if (instance.handOver(parser.positionalArguments()))
        return 0;

    MainWindow window;
    followDesktopTheme(window);
    // Queued, since opening a file may wait in a dialog while its sender's socket goes away.
    QObject::connect(&instance, &SingleInstance::filesHandedOver, &window,
                     &MainWindow::comeForwardWith, Qt::QueuedConnection);
    // On a small screen, the title bar would push the status bar out of sight.
    if (window.height() >= window.screen()->availableSize().height())
        window.setWindowState(Qt::WindowMaximized);
    window.show();
    if (!parser.isSet("clean")) {
        window.workspace().restore();
        recoverWork(window.workspace());
    }
    for (const QString &path : parser.positionalArguments())
        window.workspace().open(path);
    // File dialogs start in the current folder, and from a shortcut that is the program's own.
    if (QDir::current() == QDir(QApplication::applicationDirPath()))
        QDir::setCurrent(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return QApplication::exec();
}
