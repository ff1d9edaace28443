#pragma once

#include "runtimes/zrf/model/move.h"

#include <array>
#include <bit>
#include <bitset>
#include <string>
#include <tuple>
#include <utility>

namespace karakuri::zrf {

/// Values written out as bytes. Keys that the same code wrote are equal only if all their values
/// are.
class Key {
public:
    std::string_view bytes() const { return {m_buffer.data(), m_size}; }
    void clear() { m_size = 0; }

    template <typename... Integers>
    void add(Integers... values)
    {
        constexpr std::size_t mostBytes = 10 * sizeof...(values);
        if (m_size + mostBytes > m_buffer.size()) [[unlikely]]
            m_buffer.resize(2 * (m_size + mostBytes));
        char *end = &m_buffer[m_size];
        ((end = encode(values, end)), ...);
        m_size = end - m_buffer.data();
    }
    template <std::size_t Size>
    void add(const std::bitset<Size> &flags)
    {
        std::apply([this](auto... words) { this->add(words...); },
                   std::bit_cast<std::array<std::uint64_t, Size / 64>>(flags));
    }
    void add(const Segment &segment)
    {
        const auto &[from, to, layer, isCopy, becomes] = segment;
        add(from, to, layer, isCopy, becomes);
    }
    void add(const Effect &effect)
    {
        const auto &[kind, layer, cell, subject, value] = effect;
        add(kind, layer, cell, subject, value);
    }
    template <typename List>
    void addList(const List &list)
    {
        add(list.size());
        for (const auto &item : list)
            add(item);
    }

private:
    /// LEB128 of the value plus one, so that noCell and its kind take a single byte.
    template <typename Integer>
    static char *encode(Integer value, char *out)
    {
        constexpr std::uint64_t mask = ~std::uint64_t{0} >> (64 - 8 * sizeof(Integer));
        std::uint64_t rest = (static_cast<std::uint64_t>(value) + 1) & mask;
        for (; rest >= 0x80; rest >>= 7)
            *out++ = static_cast<char>(rest | 0x80);
        *out++ = static_cast<char>(rest);
        return out;
    }

    std::string m_buffer; ///< with room to spare
    std::size_t m_size = 0;
};

/// A map from keys to numbers. std::unordered_map allocates for each entry, which took longer than
/// all the rest of recording a path.
class KeyIndex {
public:
    /// 0 if the key is new. It must not be empty. The reference lasts until the next call.
    std::uint32_t &operator[](std::string_view key)
    {
        if (4 * m_size >= 3 * m_entries.size())
            grow();
        const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>()(key));
        Entry &entry = probe(hash, [&](const Entry &other) {
            return other.hash == hash && key == std::string_view(&m_keys[other.offset], other.size);
        });
        if (entry.size == 0) {
            entry = {hash, std::uint32_t(m_keys.size()), std::uint32_t(key.size())};
            m_keys += key;
            ++m_size;
        }
        return entry.number;
    }

    std::size_t memoryUsed() const { return m_entries.size() * sizeof(Entry) + m_keys.size(); }

private:
    struct Entry {
        std::uint32_t hash = 0;
        std::uint32_t offset = 0; ///< of the key, in m_keys
        std::uint32_t size = 0;   ///< of the key; 0 while the entry is vacant
        std::uint32_t number = 0;
    };

    /// The entry that matches, or else a vacant one.
    template <typename Matches>
    Entry &probe(std::uint32_t hash, const Matches &matches)
    {
        for (std::size_t index = hash;; ++index) {
            Entry &entry = m_entries[index & (m_entries.size() - 1)];
            if (entry.size == 0 || matches(entry))
                return entry;
        }
    }

    void grow()
    {
        for (const Entry &entry :
             std::exchange(m_entries, std::vector<Entry>(2 * m_entries.size()))) {
            if (entry.size != 0)
                probe(entry.hash, [](const Entry &) { return false; }) = entry;
        }
    }

    std::vector<Entry> m_entries{16};
    std::string m_keys;
    std::size_t m_size = 0;
};

} // namespace karakuri::zrf
