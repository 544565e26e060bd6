#pragma once

#include "interpreter/Object.h"

#include <map>

namespace jvmscope {

/// The memory behind Unsafe.allocateMemory and direct buffers: `vm.state<NativeMemory>()`.
/// Its addresses are made up, so they are the same in each run and lead nowhere on the host.
class NativeMemory {
public:
    enum class Use : std::uint8_t { Read, Write };

    explicit NativeMemory(Vm& vm);

    /// Zeroed. Throws OutOfMemoryError.
    std::int64_t allocate(std::size_t size);
    /// Takes 0 too.
    void free(std::int64_t address);
    std::size_t sizeOf(std::int64_t address) const;
    /// Makes host bytes that never change, and outlive the machine, readable.
    std::int64_t mapReadOnly(std::span<const std::uint8_t> bytes);

    /// Throws InternalError unless all of the range lies in one block.
    std::span<std::uint8_t> bytes(std::int64_t address, std::size_t size, Use use = Use::Write);
    /// Up to the first NUL.
    std::string cString(std::int64_t address);

private:
    struct Block {
        std::uint8_t* bytes = nullptr;
        std::size_t size = 0;
        bool isReadOnly = false;
    };

    std::int64_t add(Block block);
    std::span<std::uint8_t> restOfBlock(std::int64_t address, Use use);

    Arena& m_arena;
    std::pmr::map<std::int64_t, Block> m_blocks;
    std::int64_t m_nextAddress;
};

} // namespace jvmscope
