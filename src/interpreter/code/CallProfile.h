#pragma once

#include "linker/Resolution.h"

namespace jvmscope {

/// The receivers that one of the program's calls through a table has had. Only a recorded run keeps these. They lie
/// among the ops, and so rewind with them.
struct CallProfile {
    struct Tally {
        const Class* receiver = nullptr;
        Method* target = nullptr; ///< What the tables have answered for it.
        Tally* next = nullptr;    ///< In its bucket.
        std::uint64_t calls = 0;
        Step lastCall{};
        std::uint32_t rank = 0; ///< How many other classes had come here before.
    };

    std::array<Tally*, 8> buckets{};
    Dispatch dispatch;
    const Class* named = nullptr;
    const Method* resolved = nullptr;
    const Method* caller = nullptr;
    std::uint32_t pc = 0;
    std::uint32_t tallyCount = 0;
    const CallProfile* older = nullptr; ///< That of another site.

    Tally*& bucketOf(const Class& receiver) { return buckets[raw(receiver.id) % buckets.size()]; }
};

} // namespace jvmscope
