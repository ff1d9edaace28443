#pragma once

#include "runtimes/zrf/syntax/expander.h"

namespace karakuri::zrf {

/// The games and variants of a file.
class Catalogue {
public:
    explicit Catalogue(Expander &expander);

    bool isExtended() const { return m_isExtended; }
    /// Every entry's title in order, made distinct, with "-" for a separator.
    std::vector<std::string> menu() const;

    /// The entry of that title or, given none, the one to open first. Throws a FatalError.
    std::size_t choose(std::string_view title) const;
    const Form &formOf(std::size_t entry) const { return m_entries[entry].form; }
    /// A variant's own clauses together with those that it inherits.
    std::vector<Clause> clausesOf(std::size_t entry) const;

private:
    struct Entry {
        Form form;
        bool isVariant = false;
        bool isDefault = false;
        std::string title;
        std::vector<Clause> clauses;
    };

    void readTopLevel(Clause clause);
    void readEntry(Clause &clause);
    void nameEntries();
    const Entry *baseOf(std::size_t entry) const;
    std::string identityOf(Clause clause) const;

    Expander &m_expander;
    std::vector<Entry> m_entries;
    bool m_isExtended = false;
    Offset m_strayLineEnd = 0;
};

inline constexpr std::string_view menuSeparator = "-";

} // namespace karakuri::zrf
