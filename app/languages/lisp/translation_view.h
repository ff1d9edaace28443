#pragma once

#include "editors/code_editor.h"

namespace karakuri::lisp {

struct Item;

/// Shows the S-expression that an item translates into.
class TranslationView : public CodeEditor {
    Q_OBJECT

public:
    explicit TranslationView(QWidget *parent = nullptr);

    /// Null for none.
    void showItem(const Item *item);
};

} // namespace karakuri::lisp
