#pragma once

#include <QScrollArea>

class QBoxLayout;

namespace karakuri {

class LanguageModule;

/// What the window shows with nothing open: the examples, each a click from running.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    WelcomePage();

signals:
    void exampleChosen(const QString &path);
    void fileChosen(const QString &path);
    void newWanted(const karakuri::LanguageModule *module);
    void openWanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void fill();
    void listRecentFiles();
    QWidget *createContent();
    QWidget *createHeading();
    QWidget *createCard(const LanguageModule &module);

    QBoxLayout *m_recent = nullptr;
};

} // namespace karakuri
