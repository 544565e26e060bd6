#include "model/program/ScratchFolder.h"

#include <QLockFile>
#include <QSet>
#include <array>
#include <mutex>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <thread>
#include <unistd.h>
#endif

namespace jvmscope {
namespace {

struct LiveFolders {
    std::mutex mutex;
    QSet<QString> paths;
};

/// It is never destroyed, because a signal may come while the process exits.
LiveFolders& liveFolders() {
    static auto* const folders = new LiveFolders;
    return *folders;
}

/// A process holds this file of its folder locked for as long as it lives.
QString ownerFileOf(const QString& folder) {
    return folder + "/owner.lock";
}

struct OwnedFolder {
    OwnedFolder() {
        if (!folder.isValid())
            return;
        const std::lock_guard lock(liveFolders().mutex);
        liveFolders().paths.insert(folder.path());
        owner.tryLock(0);
    }
    ~OwnedFolder() {
        const std::lock_guard lock(liveFolders().mutex);
        liveFolders().paths.remove(folder.path());
    }

    QTemporaryDir folder{QDir::temp().filePath("jvmscope")};
    QLockFile owner{ownerFileOf(folder.path())};
};

void removeAbandonedFolders(const QString& ownFolder) {
    const uint user = QFileInfo(ownFolder).ownerId();
    for (const QFileInfo& each : QDir::temp().entryInfoList({"jvmscope.??????"}, QDir::Dirs | QDir::NoSymLinks)) {
        const QString ownerFile = ownerFileOf(each.filePath());
        if (each.filePath() == ownFolder || each.ownerId() != user || !QFileInfo::exists(ownerFile))
            continue;
        QLockFile owner(ownerFile);
        owner.setStaleLockTime(0); // Only its owner's death frees it.
        if (owner.tryLock(0))
            QDir(each.filePath()).removeRecursively();
    }
}

/// A handler may not remove folders, so it only tells a thread through a pipe.
void removeFoldersOnEndingSignals() {
#ifdef Q_OS_UNIX
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    std::thread([] {
        int number = 0;
        while (read(ends[0], &number, sizeof number) != sizeof number) {
        }
        const std::lock_guard lock(liveFolders().mutex);
        for (const QString& path : std::as_const(liveFolders().paths))
            QDir(path).removeRecursively();
        kill(getpid(), number);
    }).detach();
    struct sigaction action{};
    action.sa_handler = [](int number) {
        [[maybe_unused]] const ssize_t told = write(ends[1], &number, sizeof number);
    };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int number : {SIGHUP, SIGINT, SIGTERM})
        if (struct sigaction before{}; sigaction(number, nullptr, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(number, &action, nullptr);
#endif
}

} // namespace

std::shared_ptr<QTemporaryDir> makeScratchFolder() {
    static std::once_flag handled;
    static std::once_flag swept;
    std::call_once(handled, removeFoldersOnEndingSignals);
    const auto owned = std::make_shared<OwnedFolder>();
    std::call_once(swept, removeAbandonedFolders, owned->folder.path());
    return {owned, &owned->folder};
}

} // namespace jvmscope
