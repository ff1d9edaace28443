#pragma once

#include <QWidget>

#include <functional>

namespace karakuri {

/// Holds a panel's place among tabs, and makes the panel when it is first brought to the front.
class DeferredPanel : public QWidget {
    Q_OBJECT

public:
    explicit DeferredPanel(std::function<QWidget *()> create);

    void setVisible(bool isVisible) override;

private:
    void takeIntoTabOrder(const QWidget &panel);

    std::function<QWidget *()> m_create; ///< empty once it has been called
};

} // namespace karakuri
