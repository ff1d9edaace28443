#include "runtimes/zrf/compiler/catalogue.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/compiler/options.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {
constexpr std::string_view extensionsVersion = "1";
}

Catalogue::Catalogue(Expander &expander) : m_expander(expander)
{
    for (const Form &form : expander.topLevel()) {
        try {
            readTopLevel(expander.open(form));
        } catch (CompileError &error) {
            expander.report(std::move(error.diagnostic));
        }
    }
    nameEntries();
}

std::vector<std::string> Catalogue::menu() const
{
    std::vector<std::string> titles;
    for (const Entry &entry : m_entries)
        titles.push_back(entry.title);
    return titles;
}

std::size_t Catalogue::choose(std::string_view title) const
{
    const auto indexOf = [&](auto entry) {
        return static_cast<std::size_t>(entry - m_entries.begin());
    };
    const auto firstGame = std::ranges::find(m_entries, false, &Entry::isVariant);
    if (firstGame == m_entries.end())
        throw FatalError{Diagnostic::error({}, Message::tr("This file has no (game …)"))};
    if (title.empty()) {
        const auto marked = std::ranges::find_if(m_entries, &Entry::isDefault);
        return indexOf(marked == m_entries.end() ? firstGame : marked);
    }
    const auto named = std::ranges::find(m_entries, trimmed(title), &Entry::title);
    if (named != m_entries.end() && title != menuSeparator)
        return indexOf(named);
    Diagnostic unknown = Diagnostic::error({}, Message::tr("There is no variant %1").arg(title))
                             .suggesting(nearestName(title, menu()));
    unknown.fix.reset();
    throw FatalError{unknown};
}

std::vector<Clause> Catalogue::clausesOf(std::size_t entry) const
{
    const std::vector<Clause> &own = m_entries[entry].clauses;
    const Entry *base = baseOf(entry);
    if (!base)
        return own;

    // A replacement takes the place of what it replaces, since the order of pieces and of
    // parameters matters.
    std::map<std::string, std::vector<Clause>> replacements;
    for (const Clause &clause : own)
        replacements[identityOf(clause)].push_back(clause);
    std::vector<Clause> clauses;
    const auto takeReplacements = [&](std::vector<Clause> &waiting) {
        clauses.insert(clauses.end(), waiting.begin(), waiting.end());
        waiting.clear();
    };
    for (const Clause &clause : base->clauses) {
        if (const auto found = replacements.find(identityOf(clause)); found != replacements.end())
            takeReplacements(found->second);
        else
            clauses.push_back(clause);
    }
    for (const Clause &clause : own)
        takeReplacements(replacements[identityOf(clause)]);
    return clauses;
}

void Catalogue::readTopLevel(Clause clause)
{
    const std::string_view keyword = clause.keyword();
    const Form &form = clause.form();
    if (!form.isList()) {
        const SourceRange word = form.range();
        if (word.file == 0 && word.begin < m_strayLineEnd)
            return;
        const SourceFile &file = m_expander.sources()[word.file];
        m_strayLineEnd = word.file == 0 ? file.rangeOfLine(file.lineAt(word.begin)).end : 0;
        Diagnostic stray = warningAt(form, Message::tr("Text outside parentheses is skipped"));
        stray.fix =
            Fix{Message::tr("Make it a comment"), {{{word.begin, word.begin, word.file}, "; "}}};
        m_expander.report(std::move(stray));
    } else if (keyword == "game" || keyword == "variant") {
        readEntry(clause);
    } else if (keyword == "extensions") {
        m_isExtended = true;
        if (const Form &version = clause.take(); version.text != extensionsVersion)
            throw CompileError{errorAt(
                version,
                Message::tr("Only version %1 of the extensions is known").arg(extensionsVersion))};
    } else if (keyword != "version" && keyword != "translate") {
        std::vector<std::string> names = m_expander.macroNames();
        names.insert(names.end(),
                     {"game", "variant", "define", "include", "version", "extensions"});
        m_expander.report(withSuggestion(
            warningAt(clause.head(),
                      Message::tr("This is no game, variant or define, so it is skipped")),
            clause.head(), names));
    }
}

void Catalogue::readEntry(Clause &clause)
{
    Entry &entry = m_entries.emplace_back(Entry{clause.head(), clause.keyword() == "variant"});
    while (!clause.atEnd()) {
        Clause item = m_expander.open(clause.take());
        if (item.keyword() == "default")
            entry.isDefault = true;
        else if (item.keyword() == "title")
            entry.title = trimmed(item.takeString());
        else
            entry.clauses.push_back(std::move(item));
    }
}

void Catalogue::nameEntries()
{
    std::map<std::string, int> uses;
    for (Entry &entry : m_entries) {
        // A saved game names its variant on one line.
        std::ranges::replace_if(
            entry.title, [](char c) { return c == '\n' || c == '\r'; }, ' ');
        if (entry.title.empty())
            entry.title = "Untitled";
        if (entry.title == menuSeparator)
            continue;
        if (const int count = ++uses[entry.title]; count > 1)
            entry.title += " (" + std::to_string(count) + ")";
    }
}

const Catalogue::Entry *Catalogue::baseOf(std::size_t entry) const
{
    if (!m_entries[entry].isVariant)
        return nullptr;
    const Entry *base = nullptr;
    for (std::size_t i = 0; i < m_entries.size(); ++i) {
        if (!m_entries[i].isVariant && (i < entry || !base))
            base = &m_entries[i];
    }
    return base;
}

/// A variant's clause replaces the base's clauses of the same identity.
std::string Catalogue::identityOf(Clause clause) const
{
    const std::string keyword(clause.keyword());
    if (clause.isAbout({"win-condition", "loss-condition", "draw-condition", "count-condition"}))
        return "goal";
    if (const std::optional<std::string> option = optionNameOf(clause))
        return "option " + *option;
    if (keyword == "piece" || keyword == "offer") {
        while (!clause.atEnd()) {
            const Clause item = m_expander.open(clause.take());
            if (item.keyword() == "name" && !item.atEnd())
                return keyword + ' ' + std::string(item.peek().text);
        }
    }
    const bool isNamed =
        clause.isAbout({"parameter", "counter", "player-counter", "region", "badge", "readout"});
    return isNamed && !clause.atEnd() ? keyword + ' ' + std::string(clause.peek().text) : keyword;
}

} // namespace karakuri::zrf
