#include "runtimes/core/language/text.h"
#include "runtimes/lisp/machine/builtins/implementation.h"
#include "runtimes/lisp/machine/data/loader.h"
#include "runtimes/lisp/machine/data/printer.h"
#include "runtimes/lisp/syntax/reader.h"

#include <utility>

namespace karakuri::lisp {

namespace {

constexpr std::size_t packBufferSize = 120;
constexpr std::string_view digits = "0123456789";

/// Of a print name, or of any atom.
std::string textOf(const Store &store, Value name)
{
    if (name.isAtom())
        return printed(store, name);
    std::string text;
    for (const Value word : store.items(name))
        text += printed(store, word.isPair() ? store.checkedSymbol(word) : word);
    return text;
}

Value isOneOf(const Call &call, std::string_view characters)
{
    const std::string text = abridged(call.store, call[0]);
    return truth(text.size() == 1 && characters.find(text.front()) != std::string_view::npos);
}

Value printLine(const Call &call)
{
    call.console.print(call.host, printed(call.store, call[0]) + '\n');
    return call[0];
}

Value printOn(const Call &call)
{
    call.console.print(call.host, printed(call.store, call[0]));
    return call[0];
}

Value endLine(const Call &call)
{
    call.console.print(call.host, "\n");
    return nil;
}

Value endRead(const Call &call)
{
    call.console.skipRestOfLine();
    call.store.setConstant("CURCHAR"_symbol, "$EOR$"_symbol);
    return "$EOR$"_symbol;
}

Value clearBuffer(const Call &call)
{
    call.console.packed.clear();
    return nil;
}

Value pack(const Call &call)
{
    std::string packed = call.console.packed + textOf(call.store, call[0]);
    if (countCharacters(packed) > packBufferSize)
        throw Fault{"CH1",
                    Message::tr("PACK's buffer holds only %1 characters").arg(packBufferSize)};
    call.console.packed = std::move(packed);
    return nil;
}

Value intern(const Call &call)
{
    const std::string name = textOf(call.store, call[0]);
    if (countCharacters(name) > packBufferSize)
        throw Fault{
            "R5",
            Message::tr("INTERN makes no name of more than %1 characters").arg(packBufferSize)};
    return call.store.symbols.intern(name);
}

Value makeNumber(const Call &call)
{
    const std::string text = std::exchange(call.console.packed, {});
    const Fault fault{"CH2", Message::tr("“%1” is not a number, or is out of range").arg(text)};
    try {
        const Datum datum = readDatum(text);
        return datum.isNumber() ? valueOf(call.store, datum) : throw fault;
    } catch (const SyntaxError &) {
        throw Fault(fault);
    }
}

Value unpack(const Call &call)
{
    std::vector<Value> characters;
    for (const std::string &character : splitCharacters(textOf(call.store, call[0])))
        characters.push_back(characterNamed(call.store, character));
    return call.store.list(characters);
}

} // namespace

Value characterNamed(Store &store, const std::string &text)
{
    const std::size_t digit = text.size() == 1 ? digits.find(text) : std::string_view::npos;
    return digit == std::string_view::npos ? store.symbols.intern(text)
                                           : Value::small(static_cast<int>(digit));
}

Value printNameOf(Store &store, std::string_view text)
{
    constexpr std::size_t wordLength = 6;
    const std::vector<std::string> characters = splitCharacters(text);
    std::vector<Value> words;
    for (std::size_t at = 0; at < characters.size(); at += wordLength) {
        const std::size_t length = std::min(wordLength, characters.size() - at);
        words.push_back(store.symbols.intern(joined({&characters[at], length}, "")));
    }
    return store.list(words);
}

ImplementationsByName characterBuiltins()
{
    return {
        {"READ", Task::Read},
        {"PRINT", printLine},
        {"PRIN1", printOn},
        {"TERPRI", endLine},
        {"PUNCH", printLine},
        {"STARTREAD", Task::StartRead},
        {"ADVANCE", Task::Advance},
        {"ENDREAD", endRead},
        {"CLEARBUFF", clearBuffer},
        {"PACK", pack},
        {"MKNAM",
         [](const Call &call) {
             return printNameOf(call.store, std::exchange(call.console.packed, {}));
         }},
        {"INTERN", intern},
        {"NUMOB", makeNumber},
        {"UNPACK", unpack},
        {"LITER", [](const Call &call) { return isOneOf(call, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"); }},
        {"DIGIT", [](const Call &call) { return isOneOf(call, digits); }},
        {"OPCHAR", [](const Call &call) { return isOneOf(call, "+-*/="); }},
        {"DASH", [](const Call &call) { return isOneOf(call, "-"); }},
    };
}

} // namespace karakuri::lisp
