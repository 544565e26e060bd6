#pragma once

#include "natives/host/FileTypes.h"

#include <vector>

namespace jvmscope {

struct Vm;

/// What inotify is to a WatchService: `vm.state<FolderWatches>()`. It tells only of the program's own changes, which
/// are the same in each replay.
class FolderWatches {
public:
    /// The bits of an inotify mask.
    enum class Change : std::uint32_t {
        Modified = 0x2,
        Attributes = 0x4,
        Created = 0x100,
        Deleted = 0x200,
        WatchEnded = 0x8000,
    };

    /// A struct inotify_event. Its size divides that of the JDK's buffer, so no read ends within one.
    struct Notice {
        std::int32_t watch = 0;
        Change change{};
        std::uint32_t cookie = 0;
        std::uint32_t nameSize = sizeof name;
        char name[496]{};
    };

    explicit FolderWatches(Vm& vm);

    /// Notices go to the pipe. Watching a folder again changes the mask and gives the same number.
    std::int32_t add(OpenFile& pipe, std::string_view folder, std::uint32_t mask);
    /// All of the pipe's, unless one is named.
    void remove(const OpenFile& pipe, std::optional<std::int32_t> number = {});
    void report(std::string_view path, Change change);

private:
    struct Watch {
        OpenFile* pipe;
        std::int32_t number;
        std::uint32_t mask;
        std::pmr::string folder;
    };

    std::pmr::vector<Watch> m_watches;
    std::int32_t m_watchesMade = 0;
};

} // namespace jvmscope
