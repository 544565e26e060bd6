#pragma once

#include "memory/Shape.h"

#include <utility>

namespace jvmscope {

/// With --references handles, a reference to an object of the program heap is the address of its handle, which never
/// moves. As in Sun's first JVM the handle also names the class, so a call or a cast need not go to the object.
///
///   reference --> | object's address | class word | array length |
///                          '--> | header | fields |
class HandleTable {
public:
    static constexpr std::uint32_t handleSize = 16;

    HandleTable(const ObjectModel& objects, std::uint32_t start) : m_objects(objects), m_start(start), m_top(start) {}

    bool isFull() const { return m_firstFree == 0 && m_top == m_objects.handlesEnd; }
    Address add(Address body);
    /// Frees the handles of dead objects, and redirects those of objects that have moved. Gives the number of the
    /// latter. `destinationOf` takes an object's old address, and gives Null if it has died.
    template <typename Destination>
    std::uint64_t sweep(const Destination& destinationOf) {
        std::uint64_t redirected = 0;
        m_firstFree = 0;
        for (std::size_t index = size(); index-- > 0;) {
            std::byte* const entry = m_objects.at(handleAt(index));
            const Address from = bodyAt(index);
            const Address to = from == Address::Null ? from : destinationOf(from);
            if (to == Address::Null) {
                storeTo(entry, std::exchange(m_firstFree, raw(handleAt(index))) + freeTag);
            } else if (to != from) {
                storeTo(entry, to);
                ++redirected;
            }
        }
        return redirected;
    }

    std::size_t size() const { return (m_top - m_start) / handleSize; }
    /// Null for a free handle.
    Address bodyAt(std::size_t index) const;
    Address handleOf(Address body) const;
    std::span<std::byte> liveRange() const { return {m_objects.at(Address{m_start}), m_top - m_start}; }

private:
    /// A free handle holds the address of the next free one, plus this.
    static constexpr std::uint32_t freeTag = 1;

    Address handleAt(std::size_t index) const {
        return Address{m_start + static_cast<std::uint32_t>(index) * handleSize};
    }

    ObjectModel m_objects;
    std::uint32_t m_start;
    std::uint32_t m_top;
    std::uint32_t m_firstFree = 0;
};

} // namespace jvmscope
