#pragma once

#include <cstdint>

namespace jvmscope {

/// The tags of verification_type_info (JVMS 4.7.4). The last two are followed by a u2.
enum class StackMapTag : std::uint8_t { Top, Int, Float, Double, Long, Null, UninitializedThis, Object, Uninitialized };

/// What the first byte of a stack_map_frame says (JVMS 4.7.4).
struct StackMapFrameType {
    std::uint8_t code = 0;

    bool isReserved() const { return code >= 128 && code < 247; }
    bool isFull() const { return code == 255; }
    bool hasOneOperand() const { return (code >= 64 && code < 128) || code == 247; }
    /// Otherwise offset_delta follows as a u2.
    bool hasImplicitDelta() const { return code < 128; }
    unsigned implicitDelta() const { return code % 64U; }
    unsigned choppedLocals() const { return code >= 248 && code < 251 ? 251U - code : 0; }
    unsigned appendedLocals() const { return code > 251 && !isFull() ? code - 251U : 0; }
};

} // namespace jvmscope
