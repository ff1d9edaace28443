#pragma once

#include <cassert>
#include <memory>
#include <vector>

namespace karakuri::zrf {

/// A list whose copies share its items in blocks, so that a long one is as quick to copy as a short
/// one, near enough. A block never changes, so copies may be used on different threads.
template <typename Item>
class SharedList {
public:
    bool empty() const { return m_blocks.empty(); }
    std::size_t size() const
    {
        return empty() ? 0 : (m_blocks.size() - 1) * blockSize + m_blocks.back()->size();
    }
    const Item &operator[](std::size_t index) const
    {
        assert(index < size());
        return (*m_blocks[index / blockSize])[index % blockSize];
    }
    const Item &back() const { return m_blocks.back()->back(); }

    void append(Item item)
    {
        Block last = size() % blockSize == 0 ? Block() : takeLastBlock();
        last.push_back(std::move(item));
        m_blocks.push_back(std::make_shared<const Block>(std::move(last)));
    }

    void removeLast()
    {
        Block last = takeLastBlock();
        last.pop_back();
        if (!last.empty())
            m_blocks.push_back(std::make_shared<const Block>(std::move(last)));
    }

private:
    using Block = std::vector<Item>;
    static constexpr std::size_t blockSize = 256;

    Block takeLastBlock()
    {
        assert(!empty());
        Block last = *m_blocks.back();
        m_blocks.pop_back();
        return last;
    }

    std::vector<std::shared_ptr<const Block>> m_blocks; ///< all but the last are full
};

} // namespace karakuri::zrf
