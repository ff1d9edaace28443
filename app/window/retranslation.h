#pragma once

class QObject;

namespace karakuri {

/// Puts the texts of an object and of all that it owns into the language that is now shown:
/// captions, tips, names, tabs, and the cells and headings of tables. Nothing else is touched.
void retranslateTree(QObject &root);

} // namespace karakuri
