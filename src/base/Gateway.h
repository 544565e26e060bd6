#pragma once

#include "base/Types.h"

#include <optional>
#include <string>
#include <string_view>

namespace jvmscope {

enum class Stream : std::uint8_t { In, Out, Err };

/// The host's end of the program's standard streams.
class Console {
public:
    virtual ~Console() = default;

    /// False if the stream is closed.
    virtual bool write(Stream stream, std::string_view bytes) = 0;
    /// How many bytes `read` would give at once; nothing if it would have to wait, 0 at the end of the input.
    virtual std::optional<std::size_t> available() = 0;
    /// Up to `limit` bytes, none at the end of the input. A console that cannot wait throws AwaitInput.
    virtual std::string read(std::size_t limit) = 0;
};

/// Stops the machine until the user has typed; the native method is then tried again.
struct AwaitInput {};

/// What the host has answered so far. It lies outside the regions, so rewinding leaves it whole.
using Journal = std::string;

/// The one way from a machine to its host. The first pass through a run asks the host and writes the answer in the
/// journal; a replay reads it from there, so it sees the same and repeats no effect.
/// The gateway lives in a region: its place in the journal rewinds with the machine.
class Gateway {
public:
    /// A machine that is never rewound needs no journal.
    Gateway(Console& console, Journal* journal) : m_console(console), m_journal(journal) {}

    /// `ask` returns a std::string or plain data. It must not touch the machine: a replay skips it.
    template <typename Ask>
    auto once(Ask&& ask) {
        using Answer = decltype(ask());
        if (m_journal && m_cursor < m_journal->size())
            return recall<Answer>();
        Answer answer = ask();
        if (m_journal)
            remember(answer);
        return answer;
    }

    bool write(Stream stream, std::string_view bytes) {
        return once([&] { return m_console.write(stream, bytes); });
    }
    std::optional<std::size_t> inputAvailable() {
        return once([&] { return m_console.available(); });
    }
    std::string read(std::size_t limit) {
        return once([&] { return m_console.read(limit); });
    }

    /// The user has changed the course of the run, so the answers from here on no longer apply.
    void forgetFuture() {
        if (m_journal)
            m_journal->resize(m_cursor);
    }

private:
    template <typename Answer>
    void remember(const Answer& answer) {
        if constexpr (std::is_same_v<Answer, std::string>) {
            remember(answer.size());
            m_journal->append(answer);
        } else {
            static_assert(std::is_trivially_copyable_v<Answer>);
            m_journal->append(reinterpret_cast<const char*>(&answer), sizeof answer);
        }
        m_cursor = m_journal->size();
    }

    template <typename Answer>
    Answer recall() {
        if constexpr (std::is_same_v<Answer, std::string>) {
            const auto size = recall<std::size_t>();
            m_cursor += size;
            return m_journal->substr(m_cursor - size, size);
        } else {
            m_cursor += sizeof(Answer);
            return loadFrom<Answer>(m_journal->data() + m_cursor - sizeof(Answer));
        }
    }

    Console& m_console;
    Journal* m_journal;
    std::size_t m_cursor = 0;
};

} // namespace jvmscope
