#pragma once

#include <QDialog>

class QCheckBox;
class QListWidget;

namespace karakuri {

struct LanguageModule;

/// Asks for one of the languages.
class LanguageDialog : public QDialog {
    Q_OBJECT

public:
    LanguageDialog(const QString &title, const QString &question, QWidget *parent);

    /// Adds the choice between a starter and an empty file.
    void offerStarter();

    const LanguageModule &module() const;
    bool wantsStarter() const;

private:
    QListWidget *m_list;
    QCheckBox *m_starter;
};

} // namespace karakuri
