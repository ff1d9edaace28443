#pragma once

#include <QTextBrowser>

namespace karakuri::zrf {

class Art;

/// What the author says of the game and of each thing in it.
class Rulebook : public QTextBrowser {
    Q_OBJECT

public:
    explicit Rulebook(QWidget *parent = nullptr);

    void describe(const Art &art);

private:
    QString entry(const QIcon &icon, const std::string &name, const std::string &help);

    int m_imageCount = 0;
};

} // namespace karakuri::zrf
