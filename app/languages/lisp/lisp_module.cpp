#include "app/languages/lisp/lisp_module.h"

#include "app/languages/lisp/lisp_workbench.h"
#include "runtimes/lisp/lisp_language.h"

#include <QCoreApplication>

namespace karakuri::lisp {

namespace {

class LispModule final : public LanguageModule {
    Q_DECLARE_TR_FUNCTIONS(karakuri::lisp::LispModule)

public:
    const Language &language() const override { return lisp::language(); }
    QString menuTitle() const override { return tr("&LISP"); }
    QString summary() const override
    {
        return tr("LISP 1.5 in square brackets, as KLISP and the manual wrote it.");
    }
    QString starterPath() const override { return ":/starters/lisp.mx"; }

    QList<Example> examples() const override
    {
        return {
            {":/examples/lisp/fibonacci-nim.klisp", tr("Fibonacci Nim"),
             tr("Take the last stone before the computer does.")},
            {":/examples/lisp/noughts-and-crosses.mx", tr("Noughts and Crosses"),
             tr("An opponent that looks to the end of the game.")},
            {":/examples/lisp/animals.klisp", tr("Animals"),
             tr("It guesses your animal, and learns when it is wrong.")},
            {":/examples/lisp/derivative.mx", tr("Derivatives"),
             tr("Symbolic differentiation, with its rules as data.")},
            {":/examples/lisp/evaluator.mx", tr("A LISP in LISP"),
             tr("An evaluator with closures, on one page.")},
            {":/examples/lisp/hanoi.job", tr("Towers of Hanoi"),
             tr("A deck of S-expressions, job cards and all.")},
        };
    }

    std::unique_ptr<Workbench> createWorkbench(Document &document, Session &session) const override
    {
        return std::make_unique<LispWorkbench>(document, session);
    }
};

} // namespace

const LanguageModule &languageModule()
{
    static const LispModule module;
    return module;
}

} // namespace karakuri::lisp
