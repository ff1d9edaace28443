#include <QCoreApplication>
#include <QGenericPlugin>
#include <QTimer>

#include <cstdlib>

/// Ends any Qt program that is given `-plugin first-paint` as soon as it has painted, so that the
/// real program can be timed from outside.
class FirstPaint : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "first_paint.json")

public:
    QObject *create(const QString &, const QString &) override
    {
        QCoreApplication::instance()->installEventFilter(this);
        return new QObject;
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Paint)
            QTimer::singleShot(0, [] { std::_Exit(EXIT_SUCCESS); });
        return false;
    }
};

#include "first_paint.moc"
