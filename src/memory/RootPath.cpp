#include "memory/RootPath.h"

#include "memory/References.h"

#include <algorithm>

namespace jvmscope {
namespace {

class RootPathSearch {
public:
    RootPathSearch(const ObjectModel& objects, Roots& roots) : m_objects(objects) {
        SlotVisitor reachRoot([this](Address& slot) {
            if (reach({slot}))
                m_rootSlots.push_back(&slot);
        });
        roots.visitRoots(reachRoot);
    }

    std::optional<RootPath> find(Address target) {
        for (std::uint32_t index = 0; index < m_queue.size(); ++index) {
            if (m_queue[index].object == target)
                return pathTo(index);
            expand(index);
        }
        return std::nullopt;
    }

private:
    struct Reached {
        Address object{};
        std::uint32_t holder = 0; ///< An index into the queue.
        FieldOffset offset{};
    };

    bool reach(const Reached& reached) {
        const std::size_t granule = raw(reached.object) / objectAlignment;
        if (granule >= m_seen.size())
            m_seen.resize(granule + granule / 8 + 1);
        if (reached.object == Address::Null || m_seen[granule])
            return false;
        m_seen[granule] = true;
        m_queue.push_back(reached);
        return true;
    }

    void expand(std::uint32_t index) {
        const Address object = m_queue[index].object;
        const Shape& shape = m_objects.shapeOf(object);
        const auto follow = [&](FieldOffset offset) {
            reach({loadFrom<Address>(m_objects.at(m_objects.bodyOf(object) + offset)), index, offset});
        };
        forEachStrongSlot(m_objects, object, shape, follow);
        if (shape.strength == ReferenceStrength::Soft)
            follow(shape.referentOffset);
    }

    RootPath pathTo(std::uint32_t index) const {
        RootPath path;
        for (; index >= m_rootSlots.size(); index = m_queue[index].holder)
            path.links.push_back({m_queue[m_queue[index].holder].object, m_queue[index].offset});
        std::ranges::reverse(path.links);
        path.root = m_rootSlots[index];
        return path;
    }

    const ObjectModel& m_objects;
    std::vector<bool> m_seen;
    std::vector<Reached> m_queue;
    std::vector<const Address*> m_rootSlots; ///< Of the first entries of the queue.
};

} // namespace

std::optional<RootPath> findRootPath(const ObjectModel& objects, Roots& roots, Address target) {
    return RootPathSearch(objects, roots).find(target);
}

} // namespace jvmscope
