#include "tests/support/suites.h"

#include <QApplication>

int main(int argc, char **argv)
{
    // Pictures and sizes are then the same on every screen.
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    const QApplication application(argc, argv);
    return karakuri::test::runEntry(QApplication::arguments());
}
