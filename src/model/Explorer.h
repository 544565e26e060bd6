#pragma once

#include "linker/Catalog.h"
#include "machine/Machine.h"
#include "model/Goals.h"
#include "model/Launch.h"
#include "model/MarkHistory.h"
#include "model/program/SourceLibrary.h"
#include "model/scenes/Spot.h"
#include "model/snapshot/Snapshot.h"
#include "model/travel/HeapMemo.h"

namespace jvmscope {

/// One opened program: its classes, a catalog of them and, if it has a main class, a machine. Use it from one thread.
class Explorer {
public:
    /// Goes as far as the program's first bytecode.
    static Result<std::unique_ptr<Explorer>> open(const Launch& launch);

    const Program& program() const { return m_program; }
    const MachineOptions& options() const { return m_options; }
    /// Null without a main class.
    Machine* machine() const { return m_machine.get(); }
    Step step() const { return m_machine ? m_machine->now().step : Step{}; }
    Catalog& catalog() const { return *m_catalog; }
    SourceLibrary& sources() { return m_sources; }

    struct Input {
        QStringList pieces;
        bool hasEnded = false;
    };
    /// All that the user has typed.
    const Input& input() const { return m_input; }
    /// Nothing ends the input.
    void supplyInput(const std::optional<QString>& piece);
    /// Those that the run still has, in order.
    const std::vector<Intervention>& interventions() const { return m_interventions; }

    /// Fails, with the cause and the remedy, if the class cannot be loaded.
    Result<void> checkClass(const QString& className) const;
    void collectNow();
    /// False unless the thread is runnable.
    bool giveTurnTo(ThreadId thread);

    /// `stop` is how the machine last stopped; nothing while it is only interrupted for a look.
    Snapshot snapshot(const Focus& focus, std::optional<Stop> stop = Stop::Arrived,
                      Freshness freshness = Freshness::Exact);

private:
    /// A part of a snapshot that is costly with thousands of classes and seldom changes.
    template <typename Part>
    struct Kept {
        std::optional<std::size_t> key;
        Part part;

        template <typename Read>
        const Part& get(std::size_t wanted, const Read& read) {
            if (std::exchange(key, wanted) != wanted)
                part = read();
            return part;
        }
    };

    Explorer(PreparedLaunch prepared, std::unique_ptr<Catalog> catalog, const QString& encoding);
    Result<void> checkClasses();
    void noteIntervention(const Intervention& intervention);

    Program m_program;
    MachineOptions m_options;
    std::unique_ptr<Catalog> m_catalog;
    std::unique_ptr<Machine> m_machine;
    SourceLibrary m_sources;
    Input m_input;
    std::vector<Intervention> m_interventions;
    QHash<QString, int> m_colours;
    QStringList m_jdkClasses; ///< Listed at the first search.
    Kept<HierarchySnapshot> m_hierarchy;
    Kept<TimelineSnapshot> m_timeline;
    HeapMemo m_heap;
    MarkHistory m_markHistory;
};

} // namespace jvmscope
