#pragma once

#include <atomic>

namespace jvmscope {

/// Where a handler of the host's signals puts a number for the program; 0 for none. It bypasses the journal, so only
/// a process whose one machine is never rewound may set it.
inline std::atomic<int> pendingHostSignal;

} // namespace jvmscope
