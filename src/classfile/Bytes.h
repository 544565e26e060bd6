#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace jvmscope {

using Bytes = std::span<const std::uint8_t>;

/// A part of a class file.
struct ByteRange {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;

    constexpr std::uint32_t end() const { return offset + size; }
    friend bool operator==(const ByteRange&, const ByteRange&) = default;
};

/// Bytes, and a share in whatever keeps them in memory. Without an owner they are borrowed.
struct SharedBytes {
    Bytes view;
    std::shared_ptr<const void> owner;

    static SharedBytes owning(std::vector<std::uint8_t> bytes) {
        auto owner = std::make_shared<const std::vector<std::uint8_t>>(std::move(bytes));
        return {*owner, owner};
    }
    static SharedBytes copyOf(Bytes bytes) { return owning({bytes.begin(), bytes.end()}); }
};

// Class files are big-endian.
constexpr std::uint16_t readU2(const std::uint8_t* at) {
    return static_cast<std::uint16_t>(at[0] << 8 | at[1]);
}

constexpr std::uint32_t readU4(const std::uint8_t* at) {
    return std::uint32_t{readU2(at)} << 16 | readU2(at + 2);
}

constexpr std::uint64_t readU8(const std::uint8_t* at) {
    return std::uint64_t{readU4(at)} << 32 | readU4(at + 4);
}

constexpr std::int16_t readS2(const std::uint8_t* at) {
    return static_cast<std::int16_t>(readU2(at));
}

constexpr std::int32_t readS4(const std::uint8_t* at) {
    return static_cast<std::int32_t>(readU4(at));
}

} // namespace jvmscope
