#pragma once

#include "machine/Machine.h"

#include <vector>

namespace jvmscope {

/// The standard streams of this process.
class ProcessConsole final : public Console {
public:
    bool write(Stream stream, std::string_view bytes) override;
    std::optional<std::size_t> available() override;
    std::string read(std::size_t limit) override;
};

/// The console of the window. It hears only what happens for the first time, because the gateway keeps replays away.
class CapturedConsole final : public Console {
public:
    explicit CapturedConsole(const EventSink& clock) : m_clock(clock) {}

    bool write(Stream stream, std::string_view bytes) override;
    std::optional<std::size_t> available() override;
    std::string read(std::size_t limit) override;

    void type(std::string_view input) { m_typed += input; }
    void closeInput() { m_isClosed = true; }

    std::span<const ConsoleText> transcript() const { return m_transcript; }
    std::size_t piecesUpTo(Position position) const;
    bool isCutBy(Position position) const { return m_firstDropped && *m_firstDropped <= position; }
    /// What the program had read in the forgotten future is there to be read again.
    void forgetAfter(Position position);

private:
    const EventSink& m_clock;
    std::vector<ConsoleText> m_transcript;
    std::size_t m_transcriptSize = 0;
    std::optional<Position> m_firstDropped;
    std::string m_typed;
    bool m_isClosed = false;
};

} // namespace jvmscope
