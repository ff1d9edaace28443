#pragma once

#include "runtimes/core/language/message.h"

#include <utility>
#include <variant>

namespace karakuri {

/// A value, or the reason why there is none. It stands in for C++23's std::expected.
template <typename Value, typename Error = Message>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }

    Value &operator*() { return std::get<0>(m_state); }
    const Value &operator*() const { return std::get<0>(m_state); }
    Value *operator->() { return &**this; }
    const Value *operator->() const { return &**this; }

    const Error &error() const { return std::get<1>(m_state); }

private:
    std::variant<Value, Error> m_state;
};

} // namespace karakuri
