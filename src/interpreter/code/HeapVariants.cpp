#include "interpreter/code/HeapVariants.h"

#include "interpreter/handlers/Objects.h"

namespace jvmscope {
namespace {

using namespace handlers;

/// The extra load. What the op then reaches from `heap` lies in the object itself.
struct ThroughHandle {
    static std::uint32_t bodyOf(std::uint32_t object, const Context& context) {
        return raw(context.vm->objects.bodyOf(Address{object}));
    }
};

/// Dirties the card of the object that is written to.
template <typename Way>
struct WithBarrier {
    static std::uint32_t bodyOf(std::uint32_t object, const Context& context) {
        const std::uint32_t body = Way::bodyOf(object, context);
        context.vm->objects.cardTable.dirty(Address{body});
        return body;
    }
};

template <typename Way>
Handler putReferenceWithBarrier(From from) {
    return forSource(
        from, [](auto source) -> Handler { return putField<std::uint32_t, source, dispatch, WithBarrier<Way>>; });
}

template <typename T>
constexpr Handler loadThroughHandle = loadElement<T, From::Frame, From::Frame, dispatch, ThroughHandle>;
template <typename T>
constexpr Handler storeThroughHandle = storeElement<T, From::Frame, From::Frame, dispatch, ThroughHandle>;

Handler elementThroughHandle(Opcode opcode) {
    using enum Opcode;
    switch (opcode) {
    case IALoad:
    case FALoad:
    case AALoad: return loadThroughHandle<std::uint32_t>;
    case LALoad:
    case DALoad: return loadThroughHandle<std::uint64_t>;
    case BALoad: return loadThroughHandle<std::int8_t>;
    case CALoad: return loadThroughHandle<std::uint16_t>;
    case SALoad: return loadThroughHandle<std::int16_t>;
    case IAStore:
    case FAStore: return storeThroughHandle<std::uint32_t>;
    case LAStore:
    case DAStore: return storeThroughHandle<std::uint64_t>;
    case BAStore: return storeThroughHandle<std::uint8_t>;
    case CAStore:
    case SAStore: return storeThroughHandle<std::uint16_t>;
    case AAStore: return storeReference<Check::Quick, ThroughHandle>;
    default: return nullptr;
    }
}

} // namespace

Handler elementVariant(const HeapOptions& heap, Opcode opcode) {
    const bool hasHandles = heap.references == ReferenceStyle::Handles;
    if (isGenerational(heap.allocator) && opcode == Opcode::AAStore)
        return hasHandles ? storeReference<Check::Quick, WithBarrier<ThroughHandle>>
                          : storeReference<Check::Quick, WithBarrier<Directly>>;
    return hasHandles ? elementThroughHandle(opcode) : nullptr;
}

Handler fieldVariant(const HeapOptions& heap, Opcode opcode, BasicType type, From from) {
    const bool writes = opcode == Opcode::PutField;
    const bool hasHandles = heap.references == ReferenceStyle::Handles;
    if (isGenerational(heap.allocator) && writes && type == BasicType::Reference)
        return hasHandles ? putReferenceWithBarrier<ThroughHandle>(from) : putReferenceWithBarrier<Directly>(from);
    if (!hasHandles)
        return nullptr;
    return forStorageOf(type, [&]<typename T>(T) {
        return forSource(from, [&](auto source) -> Handler {
            return writes ? putField<T, source, dispatch, ThroughHandle> : getField<T, source, dispatch, ThroughHandle>;
        });
    });
}

} // namespace jvmscope
