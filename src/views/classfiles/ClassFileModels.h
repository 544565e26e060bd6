#pragma once

#include "model/classfiles/ClassFilePage.h"
#include "model/classfiles/Shelf.h"

#include <QSet>
#include <QSortFilterProxyModel>

namespace jvmscope {

/// A row for each class file: its name, and which copy it is.
class ShelfModel : public QAbstractTableModel {
public:
    void setShelf(Shelf shelf);
    const Shelf& shelf() const { return m_shelf; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 2; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Shelf m_shelf;
};

/// Of the JDK's files, it lets through only those that the filter finds and those that have been visited.
class ShelfFilter : public QSortFilterProxyModel {
public:
    explicit ShelfFilter(ShelfModel& files);

    void admit(int row);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    const Shelf& m_shelf;
    QSet<int> m_admitted;
};

/// The items of a class file as a tree.
class StructureModel : public QAbstractItemModel {
public:
    enum Column : std::uint8_t { Label, Value, Link, ColumnCount };

    /// A constant that names a class on the shelf is a link too.
    explicit StructureModel(const Shelf& shelf) : m_shelf(shelf) {}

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

    const Shelf& m_shelf;
    std::shared_ptr<const ClassFilePage> m_page;
};

} // namespace jvmscope
