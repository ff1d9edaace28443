#include "app/languages/lisp/translation_view.h"

#include "editors/decorations.h"
#include "runtimes/lisp/formats/conversions.h"
#include "runtimes/lisp/lisp_language.h"

namespace karakuri::lisp {

TranslationView::TranslationView(QWidget *parent) : CodeEditor(lisp::language(), parent)
{
    setObjectName("translation");
    setAccessibleName(tr("S-expression"));
    showItem(nullptr);
}

void TranslationView::showItem(const Item *item)
{
    const std::string text =
        item ? sExpressionOf(*item)
             : ";; " + tr("Put the caret in a definition to see its S-expression.").toStdString();
    showReadOnly(text);
    for (int margin = Decorations::BreakpointMargin; margin <= Decorations::FoldMargin; ++margin)
        setMarginWidth(margin, 0);
}

} // namespace karakuri::lisp
