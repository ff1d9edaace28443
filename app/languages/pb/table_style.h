#pragma once

#include <QStringList>

class QTreeWidget;

namespace karakuri::pb {

/// A flat table in the look that all of this language's panels share.
QTreeWidget *createTable(const QString &name, const QStringList &columns);
/// Fits the columns to what they hold, letting none crowd out the rest.
void fitColumns(QTreeWidget &table);
/// Such as "+6", "0" or "−2".
QString signedSteps(int steps);

} // namespace karakuri::pb
