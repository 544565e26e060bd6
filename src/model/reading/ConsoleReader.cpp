#include "model/reading/Readers.h"

namespace jvmscope {

std::vector<ConsolePiece> readConsole(const Machine& machine) {
    constexpr std::size_t mostBytes = 16 << 10; // The end of the output: more would slow each step.
    const std::span<const ConsoleText> all = machine.transcript().first(machine.transcriptSoFar());
    std::size_t first = all.size();
    std::size_t total = 0;
    while (first > 0 && total < mostBytes)
        total += all[--first].bytes.size();
    std::size_t excess = total - std::min(total, mostBytes);
    std::vector<ConsolePiece> pieces;
    if (first > 0 || excess > 0 || machine.isTranscriptCut())
        pieces.push_back({Stream::In, Text::tr("[earlier output is not shown]") + '\n'});
    std::vector<std::pair<Stream, std::string>> runs; // A character may be split between two writes.
    for (const ConsoleText& text : all.subspan(first)) {
        if (runs.empty() || runs.back().first != text.stream)
            runs.emplace_back(text.stream, "");
        runs.back().second.append(text.bytes, std::exchange(excess, 0));
    }
    for (const auto& [stream, bytes] : runs)
        pieces.push_back({stream, toText(bytes)});
    return pieces;
}

} // namespace jvmscope
