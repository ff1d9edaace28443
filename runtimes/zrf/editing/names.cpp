#include "runtimes/core/language/text.h"
#include "runtimes/zrf/compiler/translation_reader.h"
#include "runtimes/zrf/editing/name_search.h"
#include "runtimes/zrf/editing/zrf_editing.h"
#include "runtimes/zrf/model/keywords.h"
#include "runtimes/zrf/syntax/lexer.h"
#include "runtimes/zrf/syntax/library.h"

#include <algorithm>
#include <bit>

namespace karakuri::zrf {

namespace {

struct NamedThing {
    NameSearch::Kinds kind = 0;
    Mentions mentions;
};

const Syntax *atomAt(const Syntax &syntax, SourceRange place)
{
    if (!touches(syntax.range, place))
        return nullptr;
    for (const Syntax &item : syntax.items) {
        if (const Syntax *atom = atomAt(item, place))
            return atom;
    }
    return syntax.kind == Syntax::Kind::Atom ? &syntax : nullptr;
}

void addUsesOfArgument(const Syntax &syntax, Mentions &mentions)
{
    if (syntax.text.find(mentions.name) != std::string::npos)
        mentions.places.push_back({syntax.range});
    for (const Syntax &item : syntax.items)
        addUsesOfArgument(item, mentions);
}

/// Of the kinds that a place allows, those that exist under this name. A grid's positions are
/// written nowhere, so they are what remains.
NameSearch::Kinds kindsMeantBy(const NameSearch::Hit &hit, NameSearch::Kinds defined)
{
    return (hit.slot.kinds & defined) != 0 ? hit.slot.kinds & defined
                                           : hit.slot.kinds & NameSearch::Place;
}

void addDoubt(Mentions &mentions, SourceRange range, const Message &why)
{
    if (std::ranges::find(mentions.doubts, range, &Diagnostic::range) == mentions.doubts.end())
        mentions.doubts.push_back(Diagnostic::warning(range, why));
}

std::optional<NamedThing> thingNamed(Expander &expander, const std::string &name, SourceRange atom)
{
    const NameSearch search(expander, name);
    const NameSearch::Kinds defined = search.definedKinds();
    NameSearch::Kinds candidates = 0;
    for (const NameSearch::Hit &hit : search.hits) {
        if (hit.range.file == atom.file && hit.range.end == atom.end)
            candidates |= kindsMeantBy(hit, defined);
    }
    if (candidates == 0 || (candidates == NameSearch::Place && defined == 0 &&
                            (roleOf(name, true) || parseInteger(name))))
        return std::nullopt;

    NamedThing thing{1U << static_cast<unsigned>(std::countr_zero(candidates)), {name}};
    Mentions &mentions = thing.mentions;
    for (const NameSearch::Hit &hit : search.hits) {
        if ((kindsMeantBy(hit, defined) & thing.kind) == 0)
            continue;
        if (hit.isPasted)
            addDoubt(mentions, hit.range, Message::tr("A macro pastes %1 together here").arg(name));
        else
            mentions.places.push_back({hit.range, hit.slot.role});
    }
    std::ranges::stable_sort(mentions.places, {}, &Mention::role);
    putInOrder(mentions.places);

    const auto isMention = [&](SourceRange range) {
        return std::ranges::find(mentions.places, range, &Mention::range) != mentions.places.end();
    };
    for (const NameSearch::Hit &hit : search.hits) {
        if ((kindsMeantBy(hit, defined) & ~thing.kind & defined) != 0 && isMention(hit.range))
            addDoubt(mentions, hit.range,
                     Message::tr("Here %1 may also mean another thing of that name").arg(name));
    }
    for (const NameSearch::Pasting &pasting : search.pastings) {
        if (isMention(pasting.argument))
            addDoubt(mentions, pasting.range,
                     Message::tr("A macro pastes the name into %1, which changes with it")
                         .arg(pasting.result));
    }
    return thing;
}

std::optional<NamedThing> thingAt(Expander &expander, SourceRange place)
{
    for (const Syntax *form : expander.written()) {
        const Syntax *atom = atomAt(*form, place);
        if (!atom)
            continue;
        if (atom->text.starts_with('$')) {
            NamedThing argument{0, {atom->text.substr(0, 2)}};
            addUsesOfArgument(*form, argument.mentions);
            return argument;
        }
        return thingNamed(expander, atom->text, atom->range);
    }
    return std::nullopt;
}

bool isPlainAtom(std::string_view name)
{
    const Lexeme first = Lexer(name).next();
    return first.kind == Lexeme::Kind::Atom && first.end - first.begin == name.size() &&
           name.find('$') == std::string_view::npos && !parseInteger(name);
}

/// A macro takes over every list that starts with its name, whatever else that name means.
bool isTaken(Expander &expander, const std::string &name, NameSearch::Kinds kind)
{
    const NameSearch search(expander, name);
    const NameSearch::Kinds defined = search.definedKinds();
    return std::ranges::any_of(search.hits, [&](const NameSearch::Hit &hit) {
        return ((hit.slot.kinds | kind) & NameSearch::Macro) != 0 ||
               ((hit.slot.kinds & kind) != 0 && kindsMeantBy(hit, defined) != 0);
    });
}

/// Where the game's translations have the name: as a whole text, or within a test that is quoted.
std::vector<Mention> mentionsInTranslations(Expander &expander, const NamedThing &thing)
{
    constexpr NameSearch::Kinds shown = NameSearch::Piece | NameSearch::Player | NameSearch::Zone |
                                        NameSearch::MoveType | NameSearch::Attribute |
                                        NameSearch::Quantity | NameSearch::Region;
    std::vector<Mention> places;
    if ((thing.kind & shown) == 0)
        return places;
    const std::string &name = thing.mentions.name;
    const Translations translations = readTranslations(expander);
    for (const Translations::Block &block : translations.blocks) {
        const SourceFile &file = expander.sources()[block.range.file];
        for (const auto &[key, range] : block.entries) {
            if (isLibrary(file) || (key != name && !key.starts_with('(')))
                continue;
            Lexer entry(file.text(range));
            entry.next();
            const Lexeme string = entry.next();
            const std::string text = entry.valueOf(string);
            const auto start =
                static_cast<Offset>(file.text().find(text, range.begin + string.begin));
            Lexer words(text);
            for (Lexeme word = words.next(); word.kind != Lexeme::Kind::End; word = words.next()) {
                if (words.valueOf(word) == name)
                    places.push_back({{start + word.begin, start + word.end, range.file}});
            }
        }
    }
    return places;
}

Result<Renaming> renameThing(Expander &expander, const NamedThing &thing, const std::string &name,
                             bool isExtended)
{
    const Mentions &mentions = thing.mentions;
    if (name == mentions.name)
        return Renaming();
    if (thing.kind == 0)
        return Message::tr("The arguments of a macro have numbers, not names");
    if (std::ranges::all_of(mentions.places,
                            [](const Mention &each) { return each.role == Mention::Role::Use; }))
        return Message::tr("%1 is not defined in the source").arg(mentions.name);
    const bool keepsChance =
        thing.kind != NameSearch::Player || name.starts_with('?') == mentions.name.starts_with('?');
    if (!isPlainAtom(name) || roleOf(name, isExtended) || !keepsChance)
        return Message::tr("%1 cannot be a name here").arg(name);
    if (isTaken(expander, name, thing.kind))
        return Message::tr("%1 is already in use").arg(name);
    std::vector<Mention> places = mentions.places;
    std::ranges::copy(mentionsInTranslations(expander, thing), std::back_inserter(places));
    return Renaming{replaceAll(places, name), mentions.doubts};
}

} // namespace

std::optional<Mentions> RulesEditing::mentionsOf(const Compilation &compilation,
                                                 SourceRange place) const
{
    try {
        Expander expander(compilation.sources);
        const std::optional<NamedThing> thing = thingAt(expander, place);
        return thing ? std::optional(thing->mentions) : std::nullopt;
    } catch (const FatalError &) {
        return std::nullopt;
    }
}

Result<Renaming> RulesEditing::rename(const Compilation &compilation, SourceRange place,
                                      std::string_view name) const
{
    try {
        Expander expander(compilation.sources);
        // With a bracket or a file missing, there is no telling what a name stands for.
        for (const Diagnostic &diagnostic : expander.diagnostics()) {
            const SourceRange &range = diagnostic.range;
            if (diagnostic.severity == Severity::Error)
                return Message::tr("Mend the syntax error in line %1 first")
                    .arg(expander.sources()[range.file].lineAt(range.begin));
        }
        const bool isExtended = std::ranges::any_of(
            expander.written(), [](const Syntax *form) { return form->head() == "extensions"; });
        const std::optional<NamedThing> thing = thingAt(expander, place);
        return thing ? renameThing(expander, *thing, std::string(name), isExtended) : Renaming();
    } catch (const FatalError &) {
        return Message::tr("The macros cannot be expanded");
    }
}

} // namespace karakuri::zrf
