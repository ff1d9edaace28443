#include "app/window/desktop_theme.h"

#include "app/window/theme.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace karakuri {

namespace {

constexpr auto portal = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto appearance = "org.freedesktop.appearance";
constexpr auto colourScheme = "color-scheme";

} // namespace

DesktopTheme::DesktopTheme()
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
void DesktopTheme::takeAnswer(const QDBusVariant &value)
{
    takeChange(appearance, colourScheme, value.variant().value<QDBusVariant>());
}

void DesktopTheme::takeChange(const QString &group, const QString &key, const QDBusVariant &value)
{
    enum { NoPreference, PrefersDark };
    const unsigned scheme = value.variant().toUInt();
    if (group == appearance && key == colourScheme)
        setSystemTheme(scheme == NoPreference
                           ? std::nullopt
                           : std::optional(scheme == PrefersDark ? Theme::Dark : Theme::Light));
}

} // namespace karakuri
