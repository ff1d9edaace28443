#include "runtimes/lisp/builtins/builtin.h"
#include "runtimes/lisp/machine/printer.h"

namespace karakuri::lisp {

namespace {

Value second(const Call &call)
{
    return call[1];
}

Value error(const Call &call)
{
    throw Fault{
        "A1",
        Message::tr("The program called ERROR with %1").arg(printed(call.store, call[0], 400))};
}

} // namespace

std::vector<Builtin> controlBuiltins()
{
    return {
        {"QUOTE", "x", Message::tr("x itself, not evaluated"), Special::Quote},
        {"FUNCTION", "f", Message::tr("The function f, together with the bindings that hold here"),
         Special::Function},
        {"COND", "...",
         Message::tr("The value of the first clause whose test is true. In M-expressions: [test -> "
                     "value; ...]"),
         Special::Cond},
        {"PROG", "[variables];...",
         Message::tr(
             "Binds the variables to NIL and runs the statements in order. A bare name is a label"),
         Special::Prog},
        {"LAMBDA", "[variables];e", Message::tr("A function without a name"), Special::Lambda},
        {"LABEL", "name;f", Message::tr("The function f, which can call itself by the name"),
         Special::Lambda},
        {"GO", "label", Message::tr("Goes on at a label of the PROG that is running"), Special::Go},
        {"RETURN", "x", Message::tr("Leaves the PROG that is running, with the value x"),
         Task::Return},
        {"SETQ", "name;x",
         Message::tr("Sets the newest binding of a variable, and gives x. The same as name := x"),
         Special::Setq},
        {"SET", "symbol;x", Message::tr("Like SETQ, but evaluates its first argument"), Task::Set},
        {"CSETQ", "name;x",
         Message::tr("Makes a global constant, which hides every variable of its name. Gives x in "
                     "KLISP, and otherwise (x)"),
         Special::Csetq},
        {"AND", "...", Message::tr("T unless an argument is NIL; it stops at the first that is"),
         Special::And},
        {"OR", "...", Message::tr("T if any argument is true; it stops at the first that is"),
         Special::Or},
        {"SELECT", "key;...;default",
         Message::tr(
             "The e of the first choice [q;e] whose q is EQUAL to the key, or else the default"),
         Special::Select},
        {"PROG2", "x;y", Message::tr("Evaluates both, and gives y"), second},
        {"EVAL", "e;a", Message::tr("The value of the form e, with the association list a"),
         Task::Eval},
        {"EVLIS", "l;a", Message::tr("The values of the forms in l, with the association list a"),
         Task::Evlis},
        {"APPLY", "f;arguments;a",
         Message::tr("Calls f with a list of arguments, and with the association list a"),
         Task::Apply},
        {"EVALQUOTE", "f;arguments",
         Message::tr("Calls f with a list of arguments, as a deck does"), Task::Evalquote},
        {"ERROR", "x", Message::tr("Raises the error A1, showing x"), error},
        {"ERRORSET", "e;n;show;a",
         Message::tr("A list of the value of e, or NIL after an error or more than n conses"),
         Task::Errorset},
        {"MAPLIST", "l;f", Message::tr("The list of what f gives for each tail of l"),
         Task::Maplist},
        {"MAPCON", "l;f", Message::tr("The lists that f gives for each tail of l, joined in place"),
         Task::Mapcon},
        {"MAP", "l;f", Message::tr("Calls f with each tail of l, and gives NIL"), Task::Map},
        {"SEARCH", "l;p;f;u",
         Message::tr("f of the first tail of l for which p holds, or else u[NIL]"), Task::Search},
        {"SASSOC", "key;pairs;u", Message::tr("The first pair whose CAR is the key, or else u[]"),
         Task::Sassoc},
    };
}

} // namespace karakuri::lisp
