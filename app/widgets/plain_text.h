#pragma once

#include <QString>

class QAction;
class QToolButton;

/// For places where Qt would read marks in a text. The results follow a change of language.
namespace karakuri {

/// Not read as HTML.
QString plainToolTip(const QString &text, Qt::WhiteSpaceMode spaces = Qt::WhiteSpacePre);
/// For a button or a menu's entry, where & would mark an access key.
QString withAmpersandsShown(const QString &text);
/// A label without its access key, which Japanese adds in brackets, and without its dots.
QString plainTitle(const QString &label);
/// Leaves out the brackets too, where Qt would take only the & from the action's text.
QToolButton *createButtonFor(QAction *action);

} // namespace karakuri
