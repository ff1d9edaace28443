#pragma once

#include <QStringList>

/// The language of the interface, named by a code such as "ja".
namespace karakuri {

/// English, and each language that has catalogues.
QStringList interfaceLanguages();

/// What the user chose from the menu, or nothing for the system's language.
QString chosenInterfaceLanguage();
void chooseInterfaceLanguage(const QString &code);

/// Installs Karakuri's translations and Qt's own, in place of any earlier ones, and announces the
/// change. An empty or unknown code stands for the first of the system's languages that Karakuri
/// has.
void installTranslators(const QString &code = {});
/// The code of the language that installTranslators() last settled on.
QString shownInterfaceLanguage();

} // namespace karakuri
