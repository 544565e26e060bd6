#include "linker/MethodTables.h"

#include "base/Arena.h"
#include "linker/Class.h"

#include <algorithm>
#include <unordered_map>

namespace jvmscope {
namespace {

/// Static and private methods and constructors are bound statically.
bool isDispatched(const Method& method) {
    return !method.flags.isStatic() && !method.flags.isPrivate() && !method.name.starts_with('<');
}

/// Even a private one switches on HotSpot's search for defaults.
bool hasInstanceMethodWithBody(const Class* interface) {
    return std::ranges::any_of(interface->methods, [](const Method& method) {
        return !method.flags.isStatic() && !method.flags.isAbstract() && !method.name.starts_with('<');
    });
}

/// What is known of one name and descriptor in the class whose tables are being built.
struct SignatureState {
    std::optional<std::uint32_t> firstSlot; ///< In the superclass's vtable; the others follow by `nextSlot`.
    Method* declared = nullptr;             ///< The nearest declaration in the class and its superclasses.
    Method* open = nullptr;                 ///< Set if only interfaces declare it: the first such declaration.
    Method* chosenDefault = nullptr;
    std::vector<Method*> candidates; ///< All the interfaces' declarations of an open signature.
};

struct SameSignature {
    std::size_t operator()(const Method* method) const {
        return std::hash<std::string_view>{}(method->name) * 31 + std::hash<std::string_view>{}(method->descriptor);
    }
    bool operator()(const Method* left, const Method* right) const {
        return left->name == right->name && left->descriptor == right->descriptor;
    }
};

/// The steps are those of docs/method-tables.md.
class TableBuilder {
public:
    TableBuilder(Class& type, Arena& arena) : m_type(type), m_arena(arena) {}

    void build() {
        inheritVtable();
        const bool settles = std::ranges::any_of(m_type.allInterfaces, hasInstanceMethodWithBody) ||
                             (m_type.isInterface() && hasInstanceMethodWithBody(&m_type));
        if (!m_type.allInterfaces.empty()) {
            noteDeclarations();
            collectOpenSignatures();
        }
        if (settles)
            settleOpenSignatures();

        forEachOwnMethod([this](Method& method) { placeOwnMethod(method); });
        if (m_type.isInterface()) {
            numberInterfaceMethods();
        } else {
            placeInterfaceMethods(settles);
            buildItables();
        }
        if (!m_type.super)
            orderObjectSlots();
        m_type.vtable = m_arena.copyOf(m_vtable);
    }

private:
    template <typename Function>
    void forEachOwnMethod(const Function& function) {
        for (const std::span<Method> methods : {m_type.methods, m_type.overpasses}) {
            for (Method& method : methods) {
                if (isDispatched(method))
                    function(method);
            }
        }
    }

    SignatureState* known(const Method& method) {
        const auto found = m_signatures.find(&method);
        return found == m_signatures.end() ? nullptr : &found->second;
    }

    void inheritVtable() {
        if (m_type.super)
            m_vtable.assign(m_type.super->vtable.begin(), m_type.super->vtable.end());
        m_signatures.reserve(m_vtable.size() + m_type.methods.size());
        m_nextSlot.resize(m_vtable.size());
        for (auto slot = static_cast<std::uint32_t>(m_vtable.size()); slot-- > 0;)
            m_nextSlot[slot] = std::exchange(m_signatures[m_vtable[slot]].firstSlot, slot);
    }

    /// An interface inherits only the public methods of Object.
    void noteDeclarations() {
        for (Class* owner = &m_type; owner; owner = owner->super) {
            for (Method& method : owner->methods) {
                if (!isDispatched(method) || (m_type.isInterface() && !method.flags.isPublic()))
                    continue;
                if (SignatureState& state = m_signatures[&method]; !state.declared)
                    state.declared = &method;
            }
        }
    }

    void noteIfOpen(Method& method) {
        if (SignatureState& state = m_signatures[&method]; !state.declared && !state.open) {
            state.open = &method;
            m_open.push_back(&state);
        }
    }

    void collectOpenSignatures() {
        const auto walk = [this](Class* interface) {
            for (Method& method : interface->methods) {
                if (isDispatched(method))
                    noteIfOpen(method);
            }
        };
        for (Class* direct : m_type.interfaces) {
            walk(direct);
            std::ranges::for_each(direct->allInterfaces, walk);
        }
    }

    /// A superclass's choice is made again, because this class may bring a more specific interface.
    void settleOpenSignatures() {
        for (Method* inherited : m_vtable) {
            if (inherited->isOverpass() || (inherited->owner->isInterface() && !inherited->flags.isAbstract()))
                noteIfOpen(*inherited);
        }
        if (m_open.empty())
            return;
        for (Class* interface : m_type.allInterfaces) {
            for (Method& method : interface->methods) {
                if (SignatureState* state = isDispatched(method) ? known(method) : nullptr; state && state->open)
                    state->candidates.push_back(&method);
            }
        }
        std::vector<Method> overpasses;
        for (SignatureState* state : m_open) {
            const std::vector<Method*> bodies = maximallySpecificBodies(state->candidates);
            if (bodies.size() == 1)
                state->chosenDefault = bodies.front();
            else
                overpasses.push_back(overpassFor(*state->open, bodies.size()));
        }
        m_type.overpasses = m_arena.copyOf(overpasses);
    }

    /// JVMS 5.4.3.3: those that no subinterface redeclares, and that are not abstract.
    static std::vector<Method*> maximallySpecificBodies(const std::vector<Method*>& candidates) {
        std::vector<Method*> bodies;
        for (Method* candidate : candidates) {
            const auto redeclares = [&](const Method* other) {
                return std::ranges::count(other->owner->allInterfaces, candidate->owner) != 0;
            };
            if (!candidate->flags.isAbstract() && std::ranges::none_of(candidates, redeclares))
                bodies.push_back(candidate);
        }
        return bodies;
    }

    Method overpassFor(const Method& model, std::size_t bodies) const {
        Method overpass;
        overpass.owner = &m_type;
        overpass.name = model.name;
        overpass.descriptor = model.descriptor;
        overpass.flags.bits = raw(Access::Public) | raw(Access::Synthetic) | raw(Access::Bridge);
        overpass.argumentSlots = model.argumentSlots;
        overpass.isConflict = bodies > 1;
        return overpass;
    }

    /// JVMS 5.4.5. It is enough to override any method that has held the slot: with a.A { void m() },
    /// a.B extends A { public void m() } and c.C extends B { public void m() }, C's overrides A's through B's.
    bool mayOverride(std::uint32_t slot) const {
        if (m_type.isInterface())
            return m_type.super->vtable[slot]->flags.isPublic();
        for (const Class* above = m_type.super; above && slot < above->vtable.size(); above = above->super) {
            const Method& held = *above->vtable[slot];
            if (!held.flags.isPackagePrivate() || held.owner->sharesPackageWith(m_type))
                return true;
        }
        return false;
    }

    /// Gives the last slot that the method took.
    std::optional<VtableSlot> takeOverSlots(Method& method) {
        std::optional<VtableSlot> taken;
        const SignatureState* state = known(method);
        for (auto slot = state ? state->firstSlot : std::nullopt; slot; slot = m_nextSlot[*slot]) {
            if (mayOverride(*slot)) {
                m_vtable[*slot] = &method;
                taken = VtableSlot{*slot};
            }
        }
        return taken;
    }

    /// A package-private method always starts a slot of its own, since not all that override the older slot override
    /// it.
    void placeOwnMethod(Method& method) {
        method.vtableSlot = takeOverSlots(method);
        const bool isFinal = !method.isOverpass() && (method.flags.isFinal() || m_type.flags.isFinal());
        if (m_type.isInterface() || isFinal || (method.vtableSlot && !method.flags.isPackagePrivate()))
            return;
        method.vtableSlot = VtableSlot{static_cast<std::uint32_t>(m_vtable.size())};
        m_vtable.push_back(&method);
    }

    /// Defaults where the open signatures were settled, and miranda slots where they were not.
    void placeInterfaceMethods(bool areSettled) {
        for (const SignatureState* state : m_open) {
            Method* method = areSettled ? state->chosenDefault : state->open;
            if (method && !state->firstSlot)
                m_vtable.push_back(method);
            else if (method && areSettled)
                takeOverSlots(*method);
        }
    }

    /// A method that redeclares one of Object's is called through that vtable slot instead.
    void numberInterfaceMethods() {
        std::uint32_t next = 0;
        forEachOwnMethod([&](Method& method) {
            if (!method.vtableSlot)
                method.itableSlot = ItableSlot{next++};
        });
    }

    /// JVMS 5.4.6, less the cases in which invokeinterface throws.
    Method* select(const Method& wanted) {
        const SignatureState* state = known(wanted);
        if (!state)
            return nullptr;
        Method* method = state->declared ? state->declared : state->chosenDefault;
        return method && method->flags.isPublic() && !method->flags.isAbstract() ? method : nullptr;
    }

    void buildItables() {
        if (m_type.isArray())
            return;
        m_type.itables = m_arena.makeArray<Itable>(m_type.allInterfaces.size());
        std::vector<Method*> selected;
        for (std::size_t index = 0; index < m_type.itables.size(); ++index) {
            Class* interface = m_type.allInterfaces[index];
            selected.clear();
            for (const std::span<Method> methods : {interface->methods, interface->overpasses}) {
                for (const Method& method : methods) {
                    if (method.itableSlot)
                        selected.push_back(select(method));
                }
            }
            m_type.itables[index] = {interface, m_arena.copyOf(selected)};
        }
    }

    /// The one order that is the same in every run of HotSpot, and so the one that books print.
    void orderObjectSlots() {
        static constexpr auto order =
            std::to_array<std::string_view>({"finalize", "equals", "toString", "hashCode", "clone"});
        std::ranges::sort(m_vtable, {}, [](const Method* method) { return std::ranges::find(order, method->name); });
        for (std::uint32_t slot = 0; slot < m_vtable.size(); ++slot)
            m_vtable[slot]->vtableSlot = VtableSlot{slot};
    }

    Class& m_type;
    Arena& m_arena;
    std::vector<Method*> m_vtable;
    std::vector<std::optional<std::uint32_t>> m_nextSlot;
    std::pmr::monotonic_buffer_resource m_scratch{std::size_t{16} << 10};
    std::pmr::unordered_map<const Method*, SignatureState, SameSignature, SameSignature> m_signatures{&m_scratch};
    std::vector<SignatureState*> m_open; ///< In the order of discovery, so that slots never depend on hashing.
};

} // namespace

void buildMethodTables(Class& type, Arena& arena) {
    TableBuilder(type, arena).build();
}

} // namespace jvmscope
