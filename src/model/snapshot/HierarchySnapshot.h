#pragma once

#include "model/Subject.h"

#include <QStringList>
#include <map>

namespace jvmscope {

struct ClassNode {
    QString name;
    QString state;   ///< "initialized", "not loaded".
    QString problem; ///< Why it cannot be loaded.
    QStringList interfaces;
    int depth = 0;
    bool loaded = false;
    QString loader;
    std::optional<ClassId> id;        ///< In the machine.
    std::optional<LoaderId> namesake; ///< Its loader, where others have defined a class of this name too.
    bool isMeant = true;              ///< Of namesakes, the one that the other pictures show.

    Subject subject() const { return {.className = name, .loader = namesake}; }
};

struct InterfaceNode : ClassNode {
    QStringList implementers;
};

struct HierarchySnapshot {
    std::vector<ClassNode> classes; ///< Each class is followed by its subclasses.
    std::vector<InterfaceNode> interfaces;
    std::size_t unlistedMatches = 0;          ///< Classes of the JDK that the search finds beyond those above.
    std::map<ClassId, std::size_t> instances; ///< The live ones in the program heap, by their own class.
    std::size_t jdkClasses = 0;               ///< Loaded by now, with those that the JDK has generated.

    std::size_t instancesOf(const ClassNode& node) const {
        const auto found = node.id ? instances.find(*node.id) : instances.end();
        return found == instances.end() ? 0 : found->second;
    }
};

} // namespace jvmscope
