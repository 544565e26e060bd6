#pragma once

#include "machine/Options.h"
#include "model/program/Program.h"

#include <optional>

namespace jvmscope {

/// What to open and with which settings, as the user gave it. The window and the command line both make one.
struct Launch {
    // At most one of these three is set.
    QStringList paths;
    QString target;  ///< The command line's TARGET.
    QString example; ///< The name of a bundled example.

    QString mainClass; ///< Empty for the likeliest.
    QString jdkFolder; ///< Empty for the default JDK.
    std::optional<ProfileKind> profile;
    QString encoding = "UTF-8";
    QString language;                  ///< Empty for the system's.
    std::function<bool()> isCancelled; ///< If given, it is asked now and then while the program is opened.
    MachineOptions options;            ///< `prepare` fills in what follows from the fields above.

    /// The user's own settings, while those above are a lesson's, a scene's or the editor's.
    std::shared_ptr<const Launch> usersOwn;
    std::shared_ptr<QTemporaryDir> unpacked; ///< Holds a scene's files, its working folder among them.

    /// For the window and for `export`: a small heap, a recorded run and counted time.
    static Launch forLecture();

    /// The same settings for another program.
    Launch opening(const QStringList& otherPaths) const;
    /// The same for an example, with the heap and the seed that it asks for.
    Launch openingExample(const QString& name) const;
    bool isEmpty() const { return paths.isEmpty() && target.isEmpty() && example.isEmpty(); }
    Result<Jdk> findJdk() const;
};

struct PreparedLaunch {
    Program program;
    MachineOptions options; ///< Without a main class where the program has none.
};

enum class Survey : std::uint8_t { MainClassOnly, AllClasses };

/// Finds the JDK, and finds or compiles the classes.
Result<PreparedLaunch> prepare(const Launch& launch, Survey survey);

QString titleOf(ProfileKind profile);
QString titleOf(AllocatorKind allocator);

} // namespace jvmscope
