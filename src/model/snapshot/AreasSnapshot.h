#pragma once

#include "model/snapshot/ShownValue.h"

#include <vector>

namespace jvmscope {

struct AreaSlot {
    QString label;
    ShownValue value;
};

struct AreaFrame {
    QString title;
    QString className; ///< Whose constant pool it links to. Empty for frames that are folded.
    QString place;     ///< Its pc, or where its callee returns to.
    bool isNative = false;
    std::vector<AreaSlot> values; ///< Locals, then operands.
};

struct AreaThread {
    QString name;
    QString pc;
    bool runsNext = false;
    std::uint64_t stackUsed = 0;
    std::uint64_t stackLimit = 0;
    std::vector<AreaFrame> frames; ///< The innermost first.
};

struct AreaClass {
    QString className;
    QString contents; ///< Its pool and its code.
    std::vector<AreaSlot> statics;
};

/// The run-time data areas of JVMS 2.5.
struct AreasSnapshot {
    std::vector<AreaThread> threads;
    std::size_t threadsLeftOut = 0;

    std::uint64_t heapUsed = 0;
    std::uint64_t heapCapacity = 0;
    std::uint64_t heapInitial = 0;
    std::uint64_t heapLimit = 0;
    std::uint64_t systemUsed = 0;
    std::vector<ShownValue> objects; ///< Those that the slots shown refer to.
    std::vector<ShownValue> strings; ///< The interned ones among them, and the program's literals.
    std::size_t stringCount = 0;

    std::vector<AreaClass> classes;
    std::size_t classCount = 0;
    std::uint64_t metadataUsed = 0;
    std::uint64_t metadataLimit = 0;
};

} // namespace jvmscope
