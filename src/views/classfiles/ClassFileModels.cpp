#include "views/classfiles/ClassFileModels.h"

#include "diagrams/Theme.h"
#include "model/Text.h"

#include <QRegularExpression>

namespace jvmscope {
namespace {

QString plainToolTip(const QString& text) {
    constexpr qsizetype longestTip = 1000;
    return "<span>" + text.left(longestTip).toHtmlEscaped() + "</span>";
}

} // namespace

void ShelfModel::setShelf(Shelf shelf) {
    beginResetModel();
    m_shelf = std::move(shelf);
    endResetModel();
}

int ShelfModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_shelf.size();
}

QVariant ShelfModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const ShelvedFile& shelved = m_shelf[index.row()];
    if (role == Qt::DisplayRole)
        return index.column() == 0 ? printable(shelved.name) : shelved.note;
    if (role == Qt::ToolTipRole)
        return plainToolTip(m_shelf.placeOf(index.row()));
    if (role == Qt::ForegroundRole && (!shelved.entry.isInUse || index.row() >= m_shelf.ownCount()))
        return theme::adapt(theme::library, theme::shown());
    return {};
}

ShelfFilter::ShelfFilter(ShelfModel& files) : m_shelf(files.shelf()) {
    connect(&files, &ShelfModel::modelAboutToBeReset, this, [this] { m_admitted.clear(); });
    setSourceModel(&files);
    setFilterCaseSensitivity(Qt::CaseInsensitive);
}

void ShelfFilter::admit(int row) {
    if (row < m_shelf.ownCount() || m_admitted.contains(row))
        return;
    m_admitted << row;
    invalidateFilter();
}

bool ShelfFilter::filterAcceptsRow(int row, const QModelIndex& parent) const {
    if (filterRegularExpression().pattern().isEmpty())
        return row < m_shelf.ownCount() || m_admitted.contains(row);
    return QSortFilterProxyModel::filterAcceptsRow(row, parent);
}

void StructureModel::setPage(std::shared_ptr<const ClassFilePage> page) {
    beginResetModel();
    m_page = std::move(page);
    endResetModel();
}

QModelIndex StructureModel::indexOf(ItemId item) const {
    return item == ItemId::Root ? QModelIndex() : createIndex(static_cast<int>(m_page->rowOf(item)), 0, raw(item));
}

QModelIndex StructureModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, raw(m_page->childOf(itemOf(parent), static_cast<std::size_t>(row))));
}

QModelIndex StructureModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexOf(m_page->parentOf(itemOf(child))) : QModelIndex();
}

int StructureModel::rowCount(const QModelIndex& parent) const {
    return m_page && parent.column() <= 0 ? static_cast<int>((*m_page)[itemOf(parent)].children.size()) : 0;
}

QString StructureModel::textOf(ItemId item, int column) const {
    constexpr std::size_t longestText = 2000;
    const ClassFilePage& page = *m_page;
    if (column != Link)
        return toText(std::string_view(column == Label ? page[item].label : page[item].value).substr(0, longestText));
    if (const auto link = page.linkOf(item))
        return page[item].constant == PoolIndex::None ? "→ " + toText(page[*link].label)
                                                      : '#' + digits(page[item].constant);
    return m_shelf.rowNamed(page.classNamedBy(item)) ? Text::tr("open") : QString();
}

bool StructureModel::isAtFault(ItemId item) const {
    ItemId fault = m_page->fault().value_or(ItemId::Root);
    while (fault != ItemId::Root && fault != item)
        fault = m_page->parentOf(fault);
    return fault == item || (*m_page)[item].isFaulty;
}

QVariant StructureModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return textOf(itemOf(index), index.column());
    if (role == Qt::ToolTipRole && index.column() != Link && !textOf(itemOf(index), index.column()).isEmpty())
        return plainToolTip(textOf(itemOf(index), index.column()));
    if (role != Qt::ForegroundRole)
        return {};
    const QColor plain = index.column() == Label ? theme::ink : theme::muted;
    return theme::adapt(index.column() == Link     ? theme::accent
                        : isAtFault(itemOf(index)) ? theme::danger
                                                   : plain,
                        theme::shown());
}

} // namespace jvmscope
