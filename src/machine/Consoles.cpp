#include "machine/Consoles.h"

#include <algorithm>
#include <cerrno>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace jvmscope {
namespace {

constexpr std::size_t transcriptLimit = 16 << 20;

std::size_t sizeOfPiece(const ConsoleText& piece) {
    return sizeof piece + piece.bytes.size();
}

} // namespace

bool ProcessConsole::write(Stream stream, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written =
            ::write(stream == Stream::Err ? STDERR_FILENO : STDOUT_FILENO, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return true;
}

std::optional<std::size_t> ProcessConsole::available() {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, 0) <= 0)
        return std::nullopt;
    int count = 0;
    return ioctl(STDIN_FILENO, FIONREAD, &count) == 0 ? static_cast<std::size_t>(count) : 0;
}

std::string ProcessConsole::read(std::size_t limit) {
    std::string bytes(limit, '\0');
    const ssize_t count = ::read(STDIN_FILENO, bytes.data(), limit);
    if (count < 0 && errno == EINTR)
        throw AwaitInput{};
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return bytes;
}

bool CapturedConsole::write(Stream stream, std::string_view bytes) {
    m_transcriptSize += sizeOfPiece(m_transcript.emplace_back(m_clock.now(), stream, std::string(bytes)));
    if (m_transcriptSize > transcriptLimit) {
        auto kept = m_transcript.begin();
        m_firstDropped = m_firstDropped.value_or(kept->moment.position);
        for (; m_transcriptSize > transcriptLimit / 2 && kept + 1 != m_transcript.end(); ++kept)
            m_transcriptSize -= sizeOfPiece(*kept);
        m_transcript.erase(m_transcript.begin(), kept);
    }
    return true;
}

std::optional<std::size_t> CapturedConsole::available() {
    return m_typed.empty() && !m_isClosed ? std::nullopt : std::optional(m_typed.size());
}

std::string CapturedConsole::read(std::size_t limit) {
    if (!available())
        throw AwaitInput{};
    std::string bytes = m_typed.substr(0, limit);
    m_typed.erase(0, limit);
    if (!bytes.empty())
        write(Stream::In, bytes);
    return bytes;
}

std::size_t CapturedConsole::piecesUpTo(Position position) const {
    const auto positionOf = [](const ConsoleText& piece) { return piece.moment.position; };
    return static_cast<std::size_t>(std::ranges::upper_bound(m_transcript, position, {}, positionOf) -
                                    m_transcript.begin());
}

void CapturedConsole::forgetAfter(Position position) {
    if (!isCutBy(position))
        m_firstDropped.reset();
    for (const std::size_t kept = piecesUpTo(position); m_transcript.size() > kept; m_transcript.pop_back()) {
        m_transcriptSize -= sizeOfPiece(m_transcript.back());
        if (m_transcript.back().stream == Stream::In)
            m_typed.insert(0, m_transcript.back().bytes);
    }
}

} // namespace jvmscope
