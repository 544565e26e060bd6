#pragma once

#include "base/Event.h"

#include <map>
#include <string>
#include <vector>

namespace jvmscope {

class Machine;

/// The receivers of the calls that the program has made through a table. The interpreter keeps no such record, which
/// would slow it, so the ledger is filled by replaying the run with detail.
class CallLedger {
public:
    /// The ledger covers the start of a run, up to the first of these.
    static constexpr std::uint64_t mostSteps = 200'000;
    static constexpr std::uint64_t mostBytecodes = 50'000'000;

    struct SiteKey {
        std::string className;
        std::string method;
        std::string descriptor;
        std::uint32_t pc = 0;

        explicit SiteKey(const CodePlace& place)
            : className(place.className), method(place.method), descriptor(place.descriptor), pc(place.pc) {}
        friend auto operator<=>(const SiteKey&, const SiteKey&) = default;
    };

    struct Site {
        std::string sourceFile;
        std::uint32_t line = 0;
        std::string resolvedClass;
        std::string method;
        std::string descriptor;
        std::map<std::string, std::vector<Step>> calls; ///< By the receiver's class.
    };

    /// Replays what the ledger lacks, and leaves the machine where it stood. It must have ended, or stand before a
    /// bytecode of the program.
    void catchUp(Machine& machine);

    /// These may hold calls that lie after the machine's step.
    const std::map<SiteKey, Site>& sites() const { return m_sites; }
    Moment covered() const { return m_covered; }

private:
    void note(const Event& event);

    std::map<SiteKey, Site> m_sites;
    Moment m_covered;
    std::size_t m_acts = 0;
    bool m_isFull = false;
};

} // namespace jvmscope
