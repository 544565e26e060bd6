#include "model/dispatch/DispatchReaders.h"
#include "model/dispatch/SlotWording.h"

#include <QSet>
#include <algorithm>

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
    // A deep class of the JDK needs the room for its superclasses.
    if (!type.isProgramClass && chosen.size() >= 4)
        return chosen;
    const ClassNodes classes = hierarchy.classes;
    const auto node = std::ranges::find(classes, name, &ClassNode::name);
    const ClassNodes family = node == classes.end() || !type.super ? ClassNodes() : familyAround(classes, node);
    QStringList others;
    for (const ClassNode& relative : family)
        if (!relative.name.endsWith("[]"))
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

/// The rows of one table lie together, and each class's table is a prefix of them.
void fillTable(std::vector<TableRow>& rows, std::size_t column, std::size_t columnCount, const QString& interface,
               const std::vector<TableCell>& cells) {
    auto row = std::ranges::find(rows, SlotKey{interface, 0}, &TableRow::slot);
    for (std::size_t index = 0; index < cells.size(); ++index, ++row) {
        if (row == rows.end() || row->slot.interface != interface)
            row = rows.insert(row, {{interface, index}, std::vector<std::optional<TableCell>>(columnCount)});
        row->cells[column] = cells[index];
    }
}

std::vector<TableCell> itableCells(const Class& type, std::span<const Method* const> methods) {
    std::vector<TableCell> cells;
    for (const Method* method : methods)
        cells.push_back(cellOf(method, itableReason(type, method)));
    return cells;
}

/// An interface has no itables, but its column shows the methods that number the slots of its own.
void fillOtherTables(TablesSnapshot& tables, std::size_t column, std::size_t count, const Class& type) {
    for (const Itable& itable : type.itables)
        fillTable(tables.rows, column, count, javaName(itable.interface->name), itableCells(type, itable.methods));
    std::vector<const Method*> numbering;
    std::vector<TableCell> slotless;
    for (const Placement& placement : placementsOf(type)) {
        if (placement.reason == SlotReason::ItableOnly)
            numbering.push_back(placement.method);
        else if (!placement.slot)
            slotless.push_back(cellOf(placement.method, placement.reason));
    }
    fillTable(tables.rows, column, count, javaName(type.name), itableCells(type, numbering));
    fillTable(tables.slotless, column, count, {}, slotless);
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
    // Of namesakes, the receiver's own class and its superclasses are meant.
    const auto linkedClass = [&](const QString& each) -> Result<const Class*, Catalog::Refusal> {
        const std::string wanted = internalName(each);
        for (const Class* above = followsCall && sight.focus.className.isEmpty() ? &sight.vm->classOf(call->receiver)
                                                                                 : nullptr;
             above; above = above->super)
            if (above->name == wanted)
                return above;
        return sight.linked(wanted);
    };
    const auto type = linkedClass(name);
    if (!type && sight.focus.columns.isEmpty())
        return {.problem = explainRefusal(sight.program, name, type.error())};
    tables.subject = name;
    std::vector<const Class*> columns;
    for (const QString& each : sight.focus.columns.isEmpty() ? chooseColumns(hierarchy, **type) : sight.focus.columns) {
        if (const auto linked = linkedClass(each)) {
            tables.columns << each;
            columns.push_back(*linked);
        }
    }
    for (std::size_t column = 0; column < columns.size(); ++column)
        fillTable(tables.rows, column, columns.size(), {}, vtableCells(*columns[column]));
    for (std::size_t column = 0; column < columns.size(); ++column)
        fillOtherTables(tables, column, columns.size(), *columns[column]);
    if (!tables.columns.contains(tables.call.className))
        tables.call = {};
    return tables;
}

QString explainSelectedCell(const TablesSnapshot& tables, const Focus& focus) {
    const auto row = std::ranges::find(tables.rows, focus.slot, &TableRow::slot);
    const qsizetype column = tables.columns.indexOf(focus.className);
    if (row == tables.rows.end() || column < 0)
        return {};
    const std::optional<TableCell>& cell = row->cells[static_cast<std::size_t>(column)];
    return cell ? explainCell(*cell, focus.className) : QString();
}

} // namespace jvmscope
