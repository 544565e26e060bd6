#include "model/reading/Readers.h"

namespace jvmscope {

std::vector<ConsolePiece> readConsole(const Machine& machine) {
    constexpr std::size_t mostBytes = 16 << 10; // The end of the output: more would slow each step.
    const std::span<const ConsoleText> all = machine.transcript().first(machine.transcriptSoFar());
    std::vector<std::pair<Stream, std::string>> runs; // From the last. A character may be split between two writes.
    std::size_t room = mostBytes;
    for (auto text = all.rbegin(); text != all.rend() && room > 0; ++text) {
        if (runs.empty() || runs.back().first != text->stream)
            runs.emplace_back(text->stream, "");
        const std::size_t taken = std::min(room, text->bytes.size());
        runs.back().second.insert(0, text->bytes, text->bytes.size() - taken);
        room -= taken;
    }
    std::vector<ConsolePiece> pieces;
    if (room == 0)
        pieces.push_back({Stream::In, Text::tr("[earlier output is not shown]") + '\n'});
    for (auto run = runs.rbegin(); run != runs.rend(); ++run)
        pieces.push_back({run->first, toText(run->second)});
    return pieces;
}

} // namespace jvmscope
