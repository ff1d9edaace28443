#include "runtimes/lisp/machine/data/symbol_table.h"

#include "runtimes/lisp/machine/data/fault.h"

namespace karakuri::lisp {

using Status = SymbolRecord::Status;

SymbolTable::SymbolTable() : m_names(std::make_shared<Names>())
{
    for (const std::string_view name : knownNames)
        intern(std::string(name));
}

std::string SymbolTable::nameOf(Value symbol) const
{
    const SymbolRecord &record = (*this)[symbol];
    if (record.status != Status::Generated)
        return m_names->texts[record.name];
    constexpr std::size_t leastDigits = 5;
    const std::string digits = std::to_string(record.name);
    return 'G' + std::string(leastDigits - std::min(leastDigits, digits.size()), '0') + digits;
}

std::vector<Value> SymbolTable::all() const
{
    std::vector<Value> symbols;
    for (std::uint32_t index = 0; index < m_records.size(); ++index) {
        if (m_records[index].status != Status::Free)
            symbols.push_back(Value::symbol(index));
    }
    return symbols;
}

std::size_t SymbolTable::memoryUsed() const
{
    constexpr std::size_t bytesPerName = 100;
    return m_records.size() * sizeof(SymbolRecord) + m_names->texts.size() * bytesPerName;
}

Value SymbolTable::find(const std::string &name) const
{
    const auto found = m_names->interned.find(name);
    return found == m_names->interned.end() ? none : found->second;
}

Value SymbolTable::intern(const std::string &name)
{
    if (const Value known = find(name); known != none)
        return known;
    Names &names = ownNames();
    const Value symbol = add(Status::Interned, static_cast<std::uint32_t>(names.texts.size()));
    names.texts.push_back(name);
    names.interned.emplace(name, symbol);
    return symbol;
}

Value SymbolTable::generate()
{
    return add(Status::Generated, ++m_generated);
}

void SymbolTable::unintern(Value symbol)
{
    if ((*this)[symbol].status != Status::Interned)
        return;
    ownNames().interned.erase(nameOf(symbol));
    (*this)[symbol].status = Status::Removed;
}

void SymbolTable::release(Value symbol)
{
    (*this)[symbol] = {};
    m_free.push_back(symbol);
}

Value SymbolTable::add(Status status, std::uint32_t name)
{
    if (m_free.empty()) {
        if (m_records.size() == mostSymbols)
            throw Fault{"GC2",
                        Message::tr("There is no room for more than %1 symbols").arg(mostSymbols)};
        m_free.push_back(Value::symbol(static_cast<std::uint32_t>(m_records.size())));
        m_records.emplace_back();
    }
    const Value symbol = m_free.back();
    m_free.pop_back();
    (*this)[symbol] = {.name = name, .status = status};
    return symbol;
}

SymbolTable::Names &SymbolTable::ownNames()
{
    if (m_names.use_count() > 1)
        m_names = std::make_shared<Names>(*m_names);
    return *m_names;
}

} // namespace karakuri::lisp
