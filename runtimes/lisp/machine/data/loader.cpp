#include "runtimes/lisp/machine/data/loader.h"

#include "runtimes/lisp/syntax/forms.h"

namespace karakuri::lisp {

Value valueOf(Store &store, const Datum &datum)
{
    switch (datum.kind) {
    case Datum::Kind::Symbol: return store.symbols.intern(datum.name);
    case Datum::Kind::Integer: return store.integer(datum.integer);
    case Datum::Kind::Float: return store.real(datum.real);
    case Datum::Kind::List: break;
    }
    auto item = datum.items.rbegin();
    Value list = datum.isDotted ? valueOf(store, *item++) : nil;
    for (; item != datum.items.rend(); ++item)
        list = store.heap.pair(valueOf(store, *item), list);
    return list;
}

void Loader::addFile(std::span<const Item> items)
{
    for (const Item &item : items) {
        if (!item.isCard())
            makeSites(item.form);
        add(item, item.kind == Item::Kind::Doublet);
        m_siteOf.clear();
    }
}

void Loader::addTyped(std::span<const Item> items, bool showsValues)
{
    for (const Item &item : items) {
        add(item, showsValues);
        if (showsValues && item.kind == Item::Kind::Definition)
            addAction(Action::EvaluateAndShow, Datum::form({}, "QUOTE", item.entry().items[0]));
    }
}

Value Loader::agenda() const
{
    Value list = nil;
    for (auto action = m_actions.rbegin(); action != m_actions.rend(); ++action)
        list = m_store.heap.pair(*action, list);
    return list;
}

void Loader::add(const Item &item, bool showsValue)
{
    switch (item.kind) {
    case Item::Kind::Definition: return addAction(Action::Define, item.entry());
    case Item::Kind::TestPacket: return addAction(Action::StartTestPacket, item.form);
    case Item::Kind::SetPacket: return addAction(Action::StartSetPacket, item.form);
    case Item::Kind::Form:
    case Item::Kind::Doublet:
        return addAction(showsValue ? Action::EvaluateAndShow : Action::Evaluate, item.form);
    }
}

void Loader::addAction(Action action, const Datum &object)
{
    m_actions.push_back(
        m_store.heap.pair(Value::small(static_cast<int>(action)), pairOf(object, nil)));
}

void Loader::makeSites(const Datum &form)
{
    visitForm(form, [this](const Occurrence &occurrence) {
        const Datum &datum = occurrence.datum;
        const bool prints = occurrence.use == Occurrence::Use::Called &&
                            (datum.is("PRINT") || datum.is("PRIN1") || datum.is("PUNCH"));
        if (occurrence.use != Occurrence::Use::Evaluated && !prints)
            return;
        m_siteOf[&datum] =
            datum.range.isEmpty() ? SourceMap::silent : static_cast<Site>(sites.size());
        if (!datum.range.isEmpty())
            sites.push_back(datum.range);
    });
}

Value Loader::pairOf(const Datum &item, Value rest)
{
    const Value car = build(item);
    const Value pair = m_store.heap.pair(car, rest);
    if (const auto site = m_siteOf.find(&item); site != m_siteOf.end()) {
        const Value cell = item.isList() ? car : pair;
        (item.isList() ? sources.lists : sources.atoms).emplace(cell.bits(), site->second);
        cellsWithSites.push_back(cell);
    }
    return pair;
}

Value Loader::build(const Datum &datum)
{
    if (!datum.isProperList())
        return valueOf(m_store, datum);
    Value list = nil;
    for (auto item = datum.items.rbegin(); item != datum.items.rend(); ++item)
        list = pairOf(*item, list);
    return list;
}

} // namespace karakuri::lisp
