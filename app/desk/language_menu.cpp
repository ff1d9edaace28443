#include "app/desk/language_menu.h"

#include "app/common/locale.h"

#include <QActionGroup>
#include <QLocale>
#include <QMessageBox>

namespace karakuri {

LanguageMenu::LanguageMenu(QWidget *parent) : QMenu(parent)
{
    // The same in every language, so that someone who cannot read the menus can still find it.
    setTitle("&Language / 言語");
    auto *group = new QActionGroup(this);
    const auto add = [&](const QString &name, const QString &code) {
        QAction *action = addAction(name, this, [this, code] { choose(code); });
        action->setCheckable(true);
        action->setChecked(code == chosenInterfaceLanguage());
        group->addAction(action);
    };
    add(tr("Same as the System"), {});
    for (const QString &code : interfaceLanguages())
        add(code == "en" ? "English" : QLocale(code).nativeLanguageName(), code);
}

void LanguageMenu::choose(const QString &code)
{
    chooseInterfaceLanguage(code);
    // The message is worded in the new language; everything else keeps the old one until then.
    const QString present = interfaceLanguage();
    installTranslators(code);
    const bool changes = interfaceLanguage() != present;
    const QString text = tr("The language will change when Karakuri is next started.");
    installTranslators(present);
    if (changes)
        QMessageBox::information(parentWidget(), "Karakuri", text);
}

} // namespace karakuri
