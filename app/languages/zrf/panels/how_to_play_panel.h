#pragma once

#include <QTextBrowser>

#include <memory>

namespace karakuri::zrf {

class Art;

/// What the author says of the game and of each thing in it.
class HowToPlayPanel : public QTextBrowser {
    Q_OBJECT

public:
    explicit HowToPlayPanel(QWidget *parent = nullptr);

    /// The page is written when it can next be seen.
    void describe(std::shared_ptr<const Art> art);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void write(const Art &art);
    QString entry(const QIcon &icon, const std::string &name, const std::string &help);

    std::shared_ptr<const Art> m_unwritten;
    int m_imageCount = 0;
};

} // namespace karakuri::zrf
