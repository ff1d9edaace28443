#pragma once

#include <QString>

/// For places where Qt would read marks in a text. The results follow a change of language.
namespace karakuri {

/// Not read as HTML.
QString plainToolTip(const QString &text, Qt::WhiteSpaceMode spaces = Qt::WhiteSpacePre);
/// For a button or a menu's entry, where & would mark an access key.
QString withoutAccessKey(const QString &text);

} // namespace karakuri
