#include "runtimes/lisp/machine/builtins/implementation.h"
#include "runtimes/lisp/machine/data/printer.h"

namespace karakuri::lisp {

namespace {

void declare(Store &store, Value declaration)
{
    constexpr std::int64_t mostElements = 1'000'000; // in all arrays together
    constexpr std::size_t mostDimensions = 3;
    const Value name = store.checkedSymbol(store.car(declaration));
    std::int64_t room = mostElements;
    for (const auto &[symbol, other] : store.arrays)
        room -= symbol != name.index() ? std::ssize(other.elements) : 0;

    const Value dimensions = store.car(store.cdr(declaration));
    const std::vector<Value> sizes =
        dimensions.isNumber() ? std::vector<Value>(1, dimensions) : store.items(dimensions);
    Array array;
    std::int64_t elements = 1;
    bool isValid = !sizes.empty() && sizes.size() <= mostDimensions;
    for (const Value size : sizes) {
        array.dimensions.push_back(store.toInteger(size));
        isValid =
            isValid && array.dimensions.back() > 0 && array.dimensions.back() <= room / elements;
        elements *= isValid ? array.dimensions.back() : 1;
    }
    if (!isValid) {
        throw Fault{"I1", Message::tr("There is no room for %1: arrays have one to three "
                                      "dimensions, and at most %2 elements between them")
                              .arg(abridged(store, declaration))
                              .arg(mostElements)};
    }

    array.elements.assign(static_cast<std::size_t>(elements), nil);
    store.spend(array.elements.size());
    store.arrays[name.index()] = std::move(array);
    store.setProperties(name, store.symbols[name].properties);
}

Value declareAll(const Call &call)
{
    for (const Value declaration : call.store.items(call[0]))
        declare(call.store, declaration);
    return nil;
}

} // namespace

Value useArray(Store &store, Value name, std::span<const Value> arguments)
{
    Array &array = store.arrays.at(name.index());
    const bool writes = !arguments.empty() && arguments.front() == "SET"_symbol;
    const std::size_t wanted = array.dimensions.size() + (writes ? 2 : 0);
    if (arguments.size() != wanted)
        throw wrongCount(store.symbols.nameOf(name), wanted, arguments.size());

    std::int64_t offset = 0;
    auto dimension = array.dimensions.begin();
    for (const Value argument : arguments.subspan(writes ? 2 : 0)) {
        const std::int64_t index = store.toInteger(argument);
        if (index < 0 || index >= *dimension) {
            throw Fault{
                "X1",
                Message::tr("The index %1 is outside the array %2, whose indices run from 0 to %3")
                    .arg(index)
                    .arg(store.symbols.nameOf(name))
                    .arg(*dimension - 1)};
        }
        offset = offset * *dimension++ + index;
    }
    Value &element = array.elements[static_cast<std::size_t>(offset)];
    return writes ? element = arguments[1] : element;
}

ImplementationsByName arrayBuiltins()
{
    return {
        {"ARRAY", declareAll},
    };
}

} // namespace karakuri::lisp
