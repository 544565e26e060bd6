#pragma once

#include <QHash>
#include <QStringList>
#include <vector>

namespace jvmscope {

struct ClassNode {
    QString name;
    QString state;   ///< "initialized", "not loaded".
    QString problem; ///< Why it cannot be loaded.
    QStringList interfaces;
    int depth = 0;
    bool loaded = false;
    QStringList loaders; ///< Those that have defined a class of this name.
};

struct InterfaceNode : ClassNode {
    QStringList implementers;
};

struct HierarchySnapshot {
    std::vector<ClassNode> classes; ///< Each class is followed by its subclasses.
    std::vector<InterfaceNode> interfaces;
    std::size_t unlistedMatches = 0;       ///< Classes of the JDK that the search finds beyond those above.
    QHash<QString, std::size_t> instances; ///< The live ones in the program heap, by their own class.
    std::size_t foldedCount = 0;           ///< Loaded classes of the JDK that are left out.
};

} // namespace jvmscope
