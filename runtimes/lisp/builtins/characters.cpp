#include "runtimes/lisp/builtins/characters.h"

#include "runtimes/core/language/text.h"
#include "runtimes/lisp/builtins/builtin.h"
#include "runtimes/lisp/machine/console.h"
#include "runtimes/lisp/machine/loader.h"
#include "runtimes/lisp/machine/printer.h"
#include "runtimes/lisp/syntax/reader.h"

#include <utility>

namespace karakuri::lisp {

namespace {

constexpr std::size_t packBufferSize = 120;
constexpr std::string_view digits = "0123456789";

std::vector<std::string> piecesOf(std::string_view text, std::size_t charactersEach)
{
    std::vector<std::string> pieces;
    for (std::size_t count = 0; !text.empty(); ++count) {
        if (count % charactersEach == 0)
            pieces.emplace_back();
        const std::size_t length = firstCharacter(text).length;
        pieces.back() += text.substr(0, length);
        text.remove_prefix(length);
    }
    return pieces;
}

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

Value makeName(const Call &call)
{
    return printNameOf(call.store, std::exchange(call.console.packed, {}));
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
    for (const std::string &character : piecesOf(textOf(call.store, call[0]), 1))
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
    std::vector<Value> words;
    for (const std::string &word : piecesOf(text, 6))
        words.push_back(store.symbols.intern(word));
    return store.list(words);
}

std::vector<Builtin> characterBuiltins()
{
    return {
        {"READ", "", Message::tr("The next S-expression that is typed, not evaluated"), Task::Read},
        {"PRINT", "x", Message::tr("Prints x, ends the line, and gives x"), printLine},
        {"PRIN1", "x", Message::tr("Prints x without ending the line, and gives x"), printOn},
        {"TERPRI", "", Message::tr("Ends the line"), endLine},
        {"PUNCH", "x", Message::tr("PRINT for the card punch, which here is the teletype too"),
         printLine},
        {"STARTREAD", "", Message::tr("The first character of the next line that is typed"),
         Task::StartRead},
        {"ADVANCE", "",
         Message::tr("The next character that is typed, or EOR at the end of its line"),
         Task::Advance},
        {"ENDREAD", "", Message::tr("Skips the rest of the line that was typed"), endRead},
        {"CLEARBUFF", "", Message::tr("Empties PACK's buffer"), clearBuffer},
        {"PACK", "c", Message::tr("Adds a character to the buffer for MKNAM and NUMOB"), pack},
        {"MKNAM", "", Message::tr("Empties the buffer into a print name"), makeName},
        {"INTERN", "name", Message::tr("The symbol that has a print name"), intern},
        {"NUMOB", "", Message::tr("Empties the buffer into a number"), makeNumber},
        {"UNPACK", "x", Message::tr("The characters of a symbol, or of a word of a print name"),
         unpack},
        {"LITER", "c", Message::tr("Whether c is a letter"),
         [](const Call &call) { return isOneOf(call, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"); }},
        {"DIGIT", "c", Message::tr("Whether c is a digit"),
         [](const Call &call) { return isOneOf(call, digits); }},
        {"OPCHAR", "c", Message::tr("Whether c is one of + - * / ="),
         [](const Call &call) { return isOneOf(call, "+-*/="); }},
        {"DASH", "c", Message::tr("Whether c is the minus sign"),
         [](const Call &call) { return isOneOf(call, "-"); }},
    };
}

} // namespace karakuri::lisp
