#pragma once

#include "runtimes/core/language/source.h"

#include <span>

namespace karakuri::lisp {

/// An S-expression as it stands in a source, or as an M-expression translates.
struct Datum {
    enum class Kind : std::uint8_t { Symbol, Integer, Float, List };

    static Datum symbol(std::string_view name, SourceRange range = {});
    /// With no items, this is NIL.
    static Datum list(std::vector<Datum> items, SourceRange range = {});
    /// Takes its items without the copies that a braced list would make.
    template <typename... Items>
    static Datum form(SourceRange range, std::string_view head, Items &&...rest)
    {
        std::vector<Datum> items{symbol(head)};
        (items.push_back(std::forward<Items>(rest)), ...);
        return list(std::move(items), range);
    }

    bool isSymbol() const { return kind == Kind::Symbol; }
    bool isList() const { return kind == Kind::List; }
    bool isNumber() const { return !isSymbol() && !isList(); }
    bool is(std::string_view symbolName) const { return isSymbol() && name == symbolName; }
    /// NIL, or a list that ends in NIL.
    bool isProperList() const { return isList() ? !isDotted : is("NIL"); }
    /// The name of the symbol that starts a list; otherwise empty.
    std::string_view head() const;
    bool isFunction() const { return head() == "LAMBDA" || head() == "LABEL"; }
    /// Whether it is a proper list of this symbol and so many further items.
    bool isForm(std::string_view headName, std::size_t argumentCount) const;
    std::span<const Datum> arguments() const;
    /// What a QUOTE form quotes; otherwise null.
    const Datum *quoted() const { return isForm("QUOTE", 1) ? &items[1] : nullptr; }

    Kind kind = Kind::Symbol;
    bool isDotted = false; ///< the last item is an atom that follows a dot
    std::string name;
    std::int64_t integer = 0;
    double real = 0;
    std::vector<Datum> items;
    SourceRange range; ///< empty for what the translation adds
};

/// Text that reads back as the same datum, on one line.
std::string written(const Datum &datum, std::string_view longAtomMark = "$$");

/// With a digit on each side of the point. Without a precision, it reads back as the same number.
std::string floatText(double number, std::optional<int> precision = {});

} // namespace karakuri::lisp
