#pragma once

#include <QMenu>

namespace karakuri {

/// Chooses the language of the interface, from the next start on.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget *parent);

private:
    void choose(const QString &code);
};

} // namespace karakuri
