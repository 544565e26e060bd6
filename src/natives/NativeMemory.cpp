#include "natives/NativeMemory.h"

#include <algorithm>

namespace jvmscope {
namespace {

constexpr std::int64_t firstNativeAddress = 0x7F00'0000'0000;
/// Between two blocks, so that an overrun is noticed.
constexpr std::size_t guardBytes = 4096;

[[noreturn]] void throwFault() {
    throw JavaError{thrown::Internal, "a fault occurred in an unsafe memory access"};
}

} // namespace

NativeMemory::NativeMemory(Vm& vm) : m_arena(vm.buffers), m_blocks(&vm.arena), m_nextAddress(firstNativeAddress) {}

std::int64_t NativeMemory::add(Block block) {
    const std::int64_t address = m_nextAddress;
    m_nextAddress += static_cast<std::int64_t>(alignUp(block.size, guardBytes) + guardBytes);
    m_blocks.emplace(address, block);
    return address;
}

std::int64_t NativeMemory::allocate(std::size_t size) {
    try {
        auto* bytes = static_cast<std::uint8_t*>(m_arena.allocate(size));
        std::fill_n(bytes, size, 0);
        return add({bytes, size});
    } catch (const std::bad_alloc&) {
        throw JavaError{thrown::OutOfMemory, "Unable to allocate " + std::to_string(size) + " bytes"};
    }
}

void NativeMemory::free(std::int64_t address) {
    if (address == 0)
        return;
    const auto block = m_blocks.find(address);
    if (block == m_blocks.end() || block->second.isReadOnly)
        throwFault();
    m_arena.deallocate(block->second.bytes, block->second.size);
    m_blocks.erase(block);
}

std::size_t NativeMemory::sizeOf(std::int64_t address) const {
    const auto block = m_blocks.find(address);
    if (block == m_blocks.end())
        throwFault();
    return block->second.size;
}

std::int64_t NativeMemory::mapReadOnly(std::span<const std::uint8_t> bytes) {
    return add({const_cast<std::uint8_t*>(bytes.data()), bytes.size(), true});
}

std::span<std::uint8_t> NativeMemory::restOfBlock(std::int64_t address, Use use) {
    const auto later = m_blocks.upper_bound(address);
    if (later == m_blocks.begin())
        throwFault();
    const auto& [start, block] = *std::prev(later);
    const auto offset = static_cast<std::size_t>(address - start);
    if (offset > block.size || (block.isReadOnly && use == Use::Write))
        throwFault();
    return {block.bytes + offset, block.size - offset};
}

std::span<std::uint8_t> NativeMemory::bytes(std::int64_t address, std::size_t size, Use use) {
    if (size == 0)
        return {};
    const std::span<std::uint8_t> rest = restOfBlock(address, use);
    if (size > rest.size())
        throwFault();
    return rest.first(size);
}

std::string NativeMemory::cString(std::int64_t address) {
    const std::span<const std::uint8_t> rest = restOfBlock(address, Use::Read);
    return {rest.begin(), std::ranges::find(rest, 0)};
}

} // namespace jvmscope
