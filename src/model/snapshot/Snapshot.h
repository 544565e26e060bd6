#pragma once

#include "base/Gateway.h"
#include "model/snapshot/AreaSnapshot.h"
#include "model/snapshot/AreasSnapshot.h"
#include "model/snapshot/CodeSnapshot.h"
#include "model/snapshot/DispatchSnapshot.h"
#include "model/snapshot/GraphSnapshot.h"
#include "model/snapshot/HeapSnapshot.h"
#include "model/snapshot/HierarchySnapshot.h"
#include "model/snapshot/LoadersSnapshot.h"
#include "model/snapshot/MarkSnapshot.h"
#include "model/snapshot/ObjectSnapshot.h"
#include "model/snapshot/StackSnapshot.h"
#include "model/snapshot/TablesSnapshot.h"
#include "model/snapshot/ThreadsSnapshot.h"
#include "model/snapshot/TimelineSnapshot.h"
#include "model/travel/Breakpoint.h"

#include <QHash>
#include <memory>

namespace jvmscope {

enum class RunState : std::uint8_t { NoProgram, Paused, Running, WaitingForInput, Ended, Deadlocked };

struct Sentence {
    QString text;
    QString section; ///< Of the JVM specification: "5.4.6".
};

struct ConsolePiece {
    Stream stream{};
    QString text;

    friend bool operator==(const ConsolePiece&, const ConsolePiece&) = default;
};

/// All that the views show of one moment. It owns its data, so it may cross threads and outlive the machine.
struct Snapshot {
    RunState state = RunState::NoProgram;
    Step step{};
    Position position{};
    Step furthest{};
    bool endKnown = false;
    QString profile;
    std::uint64_t seed = 0;
    Focus focus;
    Sentence sentence;
    QHash<QString, int> colours; ///< The program's classes, numbered so that each keeps its colour.

    HierarchySnapshot hierarchy;
    TablesSnapshot tables;
    DispatchSnapshot dispatch;
    HeapSnapshot heap;
    TimelineSnapshot timeline;
    LoadersSnapshot loaders;
    AreaSnapshot area;
    ObjectSnapshot object;
    std::vector<ObjectSnapshot> compared; ///< Those of Focus::kept.
    GraphSnapshot graph;
    MarkSnapshot mark;
    ProfilesSnapshot layouts;
    AreasSnapshot areas;
    StackSnapshot stack;
    CodeSnapshot code;
    std::vector<ConsolePiece> console;
    QStringList writtenFiles;
    std::vector<ThreadSnapshot> threads;
    std::vector<Breakpoint> breakpoints;
    bool isAtBreakpoint = false;
    bool heapLags = false; ///< `heap` is that of a step close by, and an exact snapshot follows.
};

using SnapshotPointer = std::shared_ptr<const Snapshot>;

} // namespace jvmscope
