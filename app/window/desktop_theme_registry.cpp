#include "app/window/desktop_theme.h"
#include "app/window/theme.h"

#include <QGuiApplication>
#include <QSettings>

namespace karakuri {

namespace {

Theme registeredTheme()
{
    const QSettings key(
        R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
        QSettings::NativeFormat);
    return key.value("AppsUseLightTheme", true).toBool() ? Theme::Light : Theme::Dark;
}

} // namespace

/// The choice is made in another window, so it is read again whenever ours comes to the front.
void followDesktopTheme(QObject &owner)
{
    setSystemTheme(registeredTheme());
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &owner,
                     [followed = registeredTheme()]() mutable {
                         if (std::exchange(followed, registeredTheme()) != registeredTheme())
                             setSystemTheme(followed);
                     });
}

} // namespace karakuri
