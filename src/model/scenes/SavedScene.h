#pragma once

#include "base/Result.h"
#include "model/scenes/Spot.h"
#include "model/travel/Breakpoint.h"

#include <QMap>
#include <QStringList>

namespace jvmscope {

struct Bookmark {
    Spot spot;
    QString note;
};

/// Files by their relative paths.
using FileSet = QMap<QString, QByteArray>;

/// What a .jvmscene file holds. docs/scenes.md gives the format.
struct SavedScene {
    static constexpr int formatVersion = 1;
    static constexpr qint64 largestFile = qint64{256} << 20;

    QString mainClass;
    FileSet classes;
    FileSet sources;
    FileSet data; ///< Put in the program's working folder.
    QString encoding = "UTF-8";
    QStringList options;
    int jdkRelease = 0;
    QStringList input; ///< As it was typed, piece by piece.
    bool inputEnded = false;
    std::vector<Intervention> interventions;
    Spot position;
    std::vector<Bookmark> bookmarks;
    std::vector<Breakpoint> breakpoints;
    QString layout;
    QString selectedClass;
    ObjectNumber selectedObject{};
    QString seenAs;                    ///< The static type through which the object is looked at.
    QStringList columns;               ///< Of the method tables, if the user has chosen them.
    QMap<QString, std::size_t> stages; ///< By diagram, from 0. Those that are left out stand at their default.
};

/// Atomically. Refuses options that hold an absolute path.
Result<void> writeScene(const SavedScene& scene, const QString& path);
/// A damaged or newer file is refused, with its name and the cause.
Result<SavedScene> readScene(const QString& path);

/// For the user to check before saving: a line for each thing in it.
QStringList describeScene(const SavedScene& scene);

} // namespace jvmscope
