#pragma once

#include <QDialog>

namespace karakuri::pb {

struct Listing;

/// Prices each change between another version of a program and the present one.
class ComparisonDialog : public QDialog {
    Q_OBJECT

public:
    ComparisonDialog(const QString &otherName, const Listing &before, const Listing &after,
                     QWidget *parent);
};

} // namespace karakuri::pb
