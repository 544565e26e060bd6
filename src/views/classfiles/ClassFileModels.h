#pragma once

#include "model/classfiles/ClassFilePage.h"
#include "model/classfiles/Shelf.h"

#include <QAbstractTableModel>

namespace jvmscope {

/// A row for each class file: its name, and which copy it is.
class ShelfModel : public QAbstractTableModel {
public:
    void setFiles(std::vector<ShelvedFile> files);
    const ShelvedFile& file(int row) const { return m_files[static_cast<std::size_t>(row)]; }
    /// Of the copy that is in use.
    std::optional<int> rowNamed(const QString& className) const;
    std::optional<int> rowFrom(const QString& path) const;
    bool hasCopies() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 2; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<ShelvedFile> m_files;
};

/// The items of a class file as a tree.
class StructureModel : public QAbstractItemModel {
public:
    enum Column : std::uint8_t { Label, Value, Link, ColumnCount };

    /// A constant that names a class on the shelf is a link too.
    explicit StructureModel(const ShelfModel& shelf) : m_shelf(shelf) {}

    void setPage(std::shared_ptr<const ClassFilePage> page);
    static ItemId itemOf(const QModelIndex& index) { return static_cast<ItemId>(index.internalId()); }
    QModelIndex indexOf(ItemId item) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString textOf(ItemId item, int column) const;
    bool isAtFault(ItemId item) const;

    const ShelfModel& m_shelf;
    std::shared_ptr<const ClassFilePage> m_page;
};

} // namespace jvmscope
