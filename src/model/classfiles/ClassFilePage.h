#pragma once

#include "classfile/Structure.h"

#include <QString>
#include <map>

namespace jvmscope {

/// Items are numbered so that the children of each are in a row. The whole file is 0.
enum class ItemId : std::uint32_t { Root = 0 };

/// One class file, read as far as it goes, with the links between its items.
class ClassFilePage {
public:
    ClassFilePage(SharedBytes bytes, VersionLimits limits);
    ClassFilePage(const ClassFilePage&) = delete;
    ClassFilePage& operator=(const ClassFilePage&) = delete;

    Bytes bytes() const { return m_bytes.view; }
    /// Null unless the file passes the format checks of a JVM of its own version.
    const ClassFile* checkedFile() const { return m_checked.get(); }
    /// What the file is, or why a JVM refuses it.
    const QString& verdict() const { return m_verdict; }
    /// The innermost item for which a JVM refuses the file.
    std::optional<ItemId> fault() const { return m_fault; }

    const StructureItem& operator[](ItemId id) const { return *m_nodes[raw(id)].item; }
    bool has(ItemId id) const { return raw(id) < m_nodes.size(); }
    ItemId parentOf(ItemId id) const { return m_nodes[raw(id)].parent; }
    ItemId childOf(ItemId id, std::size_t row) const {
        return static_cast<ItemId>(raw(m_nodes[raw(id)].firstChild) + row);
    }
    std::size_t rowOf(ItemId id) const { return raw(id) - raw(childOf(parentOf(id), 0)); }
    /// Follows labels downwards.
    std::optional<ItemId> below(ItemId id, std::initializer_list<std::string_view> labels) const;
    /// The innermost item that holds the byte. An instruction counts as one item.
    ItemId itemAt(std::uint32_t offset) const;
    /// "methods › main › Code"
    QString pathOf(ItemId id) const;

    /// The method that the item is, or is a part of.
    std::optional<ItemId> methodOf(ItemId id) const;
    /// The list of a method's instructions.
    std::optional<ItemId> codeOf(ItemId method) const { return below(method, {"attributes", "Code", "code"}); }
    /// The constant, the instruction or the bootstrap method that the item names.
    std::optional<ItemId> linkOf(ItemId id) const;
    /// For a Class constant; else empty.
    QString classNamedBy(ItemId id) const;
    /// The next item in the file's order whose label or value holds the text, going round at the end.
    std::optional<ItemId> find(const QString& text, ItemId after) const;

private:
    struct Node {
        const StructureItem* item;
        ItemId parent{};
        ItemId firstChild{};
    };

    void numberItems();
    void judge(VersionLimits limits);
    ItemId following(ItemId id) const;
    std::optional<ItemId> instructionAt(ItemId method, std::uint32_t pc) const;

    SharedBytes m_bytes;
    Structure m_structure;
    std::unique_ptr<ClassFile> m_checked;
    std::vector<Node> m_nodes;
    std::map<PoolIndex, ItemId> m_constants;
    QString m_verdict;
    std::optional<ItemId> m_fault;
};

} // namespace jvmscope
