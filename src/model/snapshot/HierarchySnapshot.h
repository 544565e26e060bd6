#pragma once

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
};

struct InterfaceNode : ClassNode {
    QStringList implementers;
};

struct HierarchySnapshot {
    std::vector<ClassNode> classes; ///< Each class is followed by its subclasses.
    std::vector<InterfaceNode> interfaces;
    std::size_t foldedCount = 0; ///< Loaded classes of the JDK that are left out.
};

} // namespace jvmscope
