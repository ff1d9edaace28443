#pragma once

#include "app/export/pages.h"

#include <QAbstractScrollArea>

namespace karakuri {

/// Sheets of paper one below another, as wide as there is room for.
class PagePreview : public QAbstractScrollArea {
public:
    explicit PagePreview(QWidget *parent = nullptr);

    void setPages(Pages pages);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QSize sheetSize() const;
    void updateScrollBar();

    Pages m_pages;
};

} // namespace karakuri
