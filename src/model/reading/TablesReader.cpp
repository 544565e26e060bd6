#include "model/reading/Readers.h"

#include <QSet>
#include <algorithm>
#include <unordered_set>

namespace jvmscope {
namespace {

constexpr qsizetype mostTableColumns = 6;

using ClassNodes = std::span<const ClassNode>;

/// A child of Object with all its descendants.
ClassNodes familyAround(ClassNodes classes, ClassNodes::iterator member) {
    while (member != classes.begin() && member->depth > 1)
        --member;
    return {member, std::find_if(member + 1, classes.end(), [](const ClassNode& each) { return each.depth <= 1; })};
}

/// Those in its constant pool. A folder may hold many programs, and this tells which classes belong to the open one.
QSet<QString> classesNamedByMain(const Sight& sight) {
    QSet<QString> names;
    const Class* main = sight.machine
                            ? sight.loaded(internalName(toText(sight.machine->options().mainClass))).value_or(nullptr)
                            : nullptr;
    for (std::size_t index = 0; main && main->file && index < main->file->pool.size(); ++index)
        if (const auto entry = static_cast<PoolIndex>(index); main->file->pool.tag(entry) == ConstantTag::Class)
            names << javaName(main->file->pool.className(entry));
    return names;
}

/// The class that a grid is about while none is selected: the head of the largest family, else an implementer.
QString likeliestClass(const Sight& sight, ClassNodes classes) {
    QString best = sight.program.mains.value(0);
    std::size_t most = 0;
    const QSet<QString> named = classesNamedByMain(sight);
    for (auto node = classes.begin(); node != classes.end(); ++node) {
        if (node->depth != 1 || !node->problem.isEmpty())
            continue;
        const ClassNodes family = familyAround(classes, node);
        if (!named.isEmpty() &&
            std::ranges::none_of(family, [&](const ClassNode& each) { return named.contains(each.name); }))
            continue;
        const std::size_t worth = 4 * family.size() + (node->interfaces.isEmpty() ? 0 : 2) +
                                  (sight.program.mains.contains(node->name) ? 0 : 1);
        if (worth > most && std::ranges::binary_search(sight.program.classes, node->name, {}, &ProgramClass::name)) {
            most = worth;
            best = node->name;
        }
    }
    return best.isEmpty() && !sight.program.classes.empty() ? sight.program.classes.front().name : best;
}

/// The class under its superclasses. Then, as far as there is room, its relatives in the order of the tree; or, for
/// a class that has none, those that share an interface with it.
QStringList chooseColumns(const HierarchySnapshot& hierarchy, const Class& type) {
    const QString name = javaName(type.name);
    QStringList chosen;
    for (const Class* each = &type;
         !type.isInterface() && each && (each == &type || each->super) && chosen.size() < mostTableColumns;
         each = each->super)
        chosen.prepend(javaName(each->name));
    const ClassNodes classes = hierarchy.classes;
    const auto node = std::ranges::find(classes, name, &ClassNode::name);
    const ClassNodes family = node == classes.end() ? ClassNodes() : familyAround(classes, node);
    QStringList others;
    for (const ClassNode& relative : family)
        others << relative.name;
    for (const InterfaceNode& interface : hierarchy.interfaces)
        if (interface.name == name || (family.size() == 1 && interface.implementers.contains(name)))
            others << interface.implementers;
    for (const QString& other : others)
        if (chosen.size() < mostTableColumns && !chosen.contains(other))
            chosen << other;
    const auto placeInTree = [classes](const QString& each) {
        return std::ranges::find(classes, each, &ClassNode::name);
    };
    if (node != classes.end())
        std::ranges::sort(chosen, {}, placeInTree);
    return chosen.isEmpty() ? QStringList{name} : chosen;
}

TableCell cellOf(const Method* method) {
    if (!method)
        return {};
    return {javaName(method->owner->name), fromClassFile(method->name), parameterList(method->descriptor),
            method->flags.isAbstract() || method->isOverpass()};
}

/// The rows of one table lie together, and each class's table is a prefix of them.
void fillTable(TablesSnapshot& tables, std::size_t column, const QString& interface, std::span<Method* const> methods) {
    std::unordered_set<const Method*> seen;
    auto row = std::ranges::find(tables.rows, SlotKey{interface, 0}, &TableRow::slot);
    for (std::size_t index = 0; index < methods.size(); ++index, ++row) {
        if (row == tables.rows.end() || row->slot.interface != interface)
            row = tables.rows.insert(
                row, {{interface, index},
                      std::vector<std::optional<TableCell>>(static_cast<std::size_t>(tables.columns.size()))});
        row->cells[column] = cellOf(methods[index]);
        row->cells[column]->isSecondSlot = methods[index] && !seen.insert(methods[index]).second;
    }
}

} // namespace

TablesSnapshot readTables(const Sight& sight, const HierarchySnapshot& hierarchy, const std::optional<Call>& call) {
    TablesSnapshot tables;
    if (call && call->binding != Binding::Static && call->target)
        tables.call = {javaName(sight.vm->classOf(call->receiver).name), call->slot};
    // A call into the JDK would make the grid jump about at each println.
    const bool followsCall =
        tables.call.slot && (sight.focus.unfoldJdk || sight.vm->classOf(call->receiver).isProgramClass);
    const QString name = !sight.focus.className.isEmpty() ? sight.focus.className
                         : followsCall                    ? tables.call.className
                                                          : likeliestClass(sight, hierarchy.classes);
    const auto type = sight.linked(internalName(name));
    if (!type)
        return {.problem = explainRefusal(sight.program, name, type.error())};
    std::vector<const Class*> columns;
    for (const QString& each : chooseColumns(hierarchy, **type)) {
        if (const auto linked = sight.linked(internalName(each))) {
            tables.columns << each;
            columns.push_back(*linked);
        }
    }
    for (std::size_t column = 0; column < columns.size(); ++column)
        fillTable(tables, column, {}, columns[column]->vtable);
    for (std::size_t column = 0; column < columns.size(); ++column)
        for (const Itable& itable : columns[column]->itables)
            fillTable(tables, column, javaName(itable.interface->name), itable.methods);
    if (!tables.columns.contains(tables.call.className))
        tables.call = {};
    return tables;
}

} // namespace jvmscope
