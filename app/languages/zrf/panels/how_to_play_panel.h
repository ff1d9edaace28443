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

    std::shared_ptr<const Art> m_unwritten;
};

} // namespace karakuri::zrf
