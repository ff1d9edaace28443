#include "runtimes/lisp/syntax/builtins.h"

#include "runtimes/core/language/text.h"

#include <algorithm>
#include <unordered_map>

namespace karakuri::lisp {

namespace {

std::uint8_t cxrPathOf(std::string_view name)
{
    if (name.size() < 3 || name.front() != 'C' ||
        name.find_first_not_of("AD", 1) != name.size() - 1 || name.back() != 'R')
        return 0;
    unsigned path = 1;
    for (const char letter : name.substr(1, name.size() - 2))
        path = path << 1U | (letter == 'D' ? 1U : 0U);
    return static_cast<std::uint8_t>(path);
}

} // namespace

Builtin::Builtin(std::string_view name, std::string_view parameters, Message help,
                 std::optional<Special> special)
    : name(name), parameters(parameters), help(std::move(help)), special(special),
      cxrPath(cxrPathOf(name))
{
    for (const std::string_view parameter : split(parameters, ';')) {
        takesMore |= parameter == "...";
        leastArguments += parameter.empty() || parameter == "..." ? 0 : 1;
    }
}

const std::vector<Constant> &constants()
{
    static const std::vector<Constant> all = [] {
        const auto character = [](const char *name, const char *text) {
            return Constant{name, text, Message::tr("The symbol that prints as “%1”").arg(text)};
        };
        return std::vector<Constant>{
            {"T", "T", Message::tr("True")},
            {"*T*", "T", Message::tr("True")},
            {"NIL", "NIL", Message::tr("False, and the empty list")},
            {"F", "NIL", Message::tr("False, unless a variable has this name")},
            {"OBLIST", "NIL", Message::tr("The list of all interned symbols")},
            {"CURCHAR", "NIL", Message::tr("The character that was read last")},
            {"CHARCOUNT", "NIL", Message::tr("The column of the character that was read last")},
            {"EOF", "$EOF$", Message::tr("What reading a character gives at the end of the input")},
            {"EOR", "$EOR$", Message::tr("What reading a character gives at the end of a line")},
            character("BLANK", " "),
            character("COMMA", ","),
            character("DASH", "-"),
            character("DOLLAR", "$"),
            character("EQSIGN", "="),
            character("LPAR", "("),
            character("PERIOD", "."),
            character("PLUSS", "+"),
            character("RPAR", ")"),
            character("SLASH", "/"),
            character("STAR", "*"),
        };
    }();
    return all;
}

const Builtin *findBuiltin(std::string_view name)
{
    static const auto byName = [] {
        std::unordered_map<std::string_view, const Builtin *> index;
        for (const Builtin &builtin : builtins())
            index.emplace(builtin.name, &builtin);
        return index;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

const Constant *findConstant(std::string_view name)
{
    const auto found = std::ranges::find_if(
        constants(), [&](const Constant &constant) { return constant.name == name; });
    return found == constants().end() ? nullptr : &*found;
}

Message wrongCountMessage(std::string_view function, std::size_t wanted, std::size_t given)
{
    const Message text = given > wanted
                             ? Message::tr("Too many arguments: %1 takes %2 and is given %3")
                             : Message::tr("Too few arguments: %1 takes %2 and is given %3");
    return text.arg(function).arg(wanted).arg(given);
}

} // namespace karakuri::lisp
