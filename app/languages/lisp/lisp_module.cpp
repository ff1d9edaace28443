#include "app/languages/lisp/lisp_module.h"

#include "app/languages/lisp/lisp_workbench.h"
#include "runtimes/lisp/lisp_language.h"

namespace karakuri::lisp {

const LanguageModule &languageModule()
{
    static const LanguageModule module{
        .language = language(),
        .createWorkbench = makeWorkbench<LispWorkbench>,
        .menuTitle = Message::tr("&LISP"),
        .summary = Message::tr("LISP 1.5 in square brackets, as KLISP and the manual wrote it."),
        .starterPath = ":/starters/lisp.mx",
        .examples = {{":/examples/lisp/fibonacci-nim.klisp", Message::tr("Fibonacci Nim"),
                      Message::tr("Take the last stone before the computer does.")},
                     {":/examples/lisp/noughts-and-crosses.mx", Message::tr("Noughts and Crosses"),
                      Message::tr("An opponent that looks to the end of the game.")},
                     {":/examples/lisp/animals.klisp", Message::tr("Animals"),
                      Message::tr("It guesses your animal, and learns when it is wrong.")},
                     {":/examples/lisp/derivative.mx", Message::tr("Derivatives"),
                      Message::tr("Symbolic differentiation, with its rules as data.")},
                     {":/examples/lisp/evaluator.mx", Message::tr("A LISP in LISP"),
                      Message::tr("An evaluator with closures, on one page.")},
                     {":/examples/lisp/hanoi.job", Message::tr("Towers of Hanoi"),
                      Message::tr("A deck of S-expressions, job cards and all.")}}};
    return module;
}

} // namespace karakuri::lisp
