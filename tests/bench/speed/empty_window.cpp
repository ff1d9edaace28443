#include <QApplication>
#include <QMainWindow>
#include <Qsci/qsciscintilla.h>

/// The least that any Qt editor must do to start.
int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.setCentralWidget(new QsciScintilla);
    window.resize(1280, 800);
    window.show();
    return QApplication::exec();
}
