#include "memory/allocators/Allocator.h"

#include "base/Arena.h"
#include "memory/allocators/BumpAllocator.h"
#include "memory/allocators/FitAllocators.h"
#include "memory/allocators/GenerationalAllocator.h"
#include "memory/allocators/TlabAllocator.h"

namespace jvmscope {

Allocator& Allocator::createIn(Arena& arena, AllocatorKind kind, std::uint32_t capacity) {
    switch (kind) {
    case AllocatorKind::Bump: break;
    case AllocatorKind::Tlab: return arena.make<TlabAllocator>(capacity, &arena);
    case AllocatorKind::FirstFit: return arena.make<FirstFitAllocator>(capacity, &arena);
    case AllocatorKind::NextFit: return arena.make<NextFitAllocator>(capacity, &arena);
    case AllocatorKind::BestFit: return arena.make<BestFitAllocator>(capacity, &arena);
    case AllocatorKind::Generational: return arena.make<GenerationalAllocator>(capacity);
    case AllocatorKind::GenerationalTlab: return arena.make<GenerationalAllocator>(capacity, ThreadBuffers(&arena));
    }
    return arena.make<BumpAllocator>(capacity);
}

std::size_t Allocator::bookkeepingLimit(AllocatorKind kind, std::uint32_t capacity) {
    // At worst every second 8 bytes are a free block, and a growing vector leaves three times its size behind.
    const std::size_t blocks = capacity / (2 * objectAlignment);
    switch (kind) {
    case AllocatorKind::Bump:
    case AllocatorKind::Generational: return 0;
    case AllocatorKind::Tlab:
    case AllocatorKind::GenerationalTlab: return capacity;
    case AllocatorKind::BestFit: return blocks * 132;
    default: return blocks * 68;
    }
}

void Allocator::placeAll(std::span<const Newborn> objects, ThreadId thread, std::uint32_t* addresses) {
    for (const Newborn& object : objects)
        *addresses++ = place(object.size, thread);
}

} // namespace jvmscope
