#include "app/window/desktop_theme.h"
#include "app/window/theme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>

namespace karakuri {

namespace {

constexpr auto portal = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto appearance = "org.freedesktop.appearance";
constexpr auto colourScheme = "color-scheme";

class SettingsPortal : public QObject {
    Q_OBJECT

public:
    explicit SettingsPortal(QObject *parent);

private slots:
    void takeAnswer(const QDBusVariant &value);
    void takeChange(const QString &group, const QString &key, const QDBusVariant &value);
};

SettingsPortal::SettingsPortal(QObject *parent) : QObject(parent)
{
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, portalPath, portalSettings, "SettingChanged", this,
                SLOT(takeChange(QString, QString, QDBusVariant)));
    QDBusMessage question =
        QDBusMessage::createMethodCall(portal, portalPath, portalSettings, "Read");
    bus.callWithCallback(question << appearance << colourScheme, this,
                         SLOT(takeAnswer(QDBusVariant)));
}

/// Read wraps its answer twice.
void SettingsPortal::takeAnswer(const QDBusVariant &value)
{
    takeChange(appearance, colourScheme, value.variant().value<QDBusVariant>());
}

void SettingsPortal::takeChange(const QString &group, const QString &key, const QDBusVariant &value)
{
    enum { NoPreference, PrefersDark };
    const unsigned scheme = value.variant().toUInt();
    if (group == appearance && key == colourScheme)
        setSystemTheme(scheme == NoPreference
                           ? std::nullopt
                           : std::optional(scheme == PrefersDark ? Theme::Dark : Theme::Light));
}

} // namespace

void followDesktopTheme(QObject &owner)
{
    new SettingsPortal(&owner);
}

} // namespace karakuri

#include "desktop_theme_portal.moc"
