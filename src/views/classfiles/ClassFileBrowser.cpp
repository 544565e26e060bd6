#include "views/classfiles/ClassFileBrowser.h"

#include "model/Selection.h"
#include "model/Session.h"
#include "ui_ClassFileList.h"
#include "ui_ClassFileStructure.h"
#include "views/DiagramView.h"

#include <QEvent>
#include <QScopedValueRollback>
#include <QStyle>

namespace jvmscope {

ClassFileBrowser::ClassFileBrowser(Session& session, Selection& selection, QObject* parent)
    : QObject(parent), m_session(session), m_listUi(std::make_unique<Ui::ClassFileList>()),
      m_structureUi(std::make_unique<Ui::ClassFileStructure>()), m_files(new QWidget), m_structure(new QWidget),
      m_instructions(new DiagramView(*findDiagram("instructions"), session, selection)),
      m_hex(new DiagramView(*findDiagram("hex"), session, selection)) {
    setUpFiles();
    setUpStructure();
    for (DiagramView* view : {m_instructions, m_hex})
        connect(view, &DiagramView::activated, this, [this](std::uint64_t offset) {
            visit({m_history[m_position].file, m_spot.page->itemAt(static_cast<std::uint32_t>(offset))});
        });
    connect(&session, &Session::opened, this, [this] {
        m_isStale = true;
        m_wantedClass.clear();
        catchUp();
    });
    connect(&selection, &Selection::picked, this, [this](const Subject& subject) {
        if (!m_files->isVisible())
            m_wantedClass = subject.className;
    });
}

ClassFileBrowser::~ClassFileBrowser() = default;

void ClassFileBrowser::setUpFiles() {
    m_listUi->setupUi(m_files);
    m_files->installEventFilter(this);
    QTreeView* list = m_listUi->fileList;
    list->setModel(&m_filtered);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(m_listUi->fileFilter, &QLineEdit::textChanged, this, [this](const QString& text) {
        const QScopedValueRollback showing(m_isShowing, true);
        m_filtered.setFilterFixedString(text);
    });
    const auto choose = [this](const QModelIndex& index) {
        if (const int row = m_filtered.mapToSource(index).row(); row >= 0 && row != m_readFile && !m_isShowing)
            visit({row});
    };
    connect(list->selectionModel(), &QItemSelectionModel::currentChanged, this, choose);
    connect(list, &QTreeView::clicked, this, choose);
}

void ClassFileBrowser::setUpStructure() {
    m_structureUi->setupUi(m_structure);
    QTreeView* tree = m_structureUi->structureTree;
    tree->setModel(&m_items);
    tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    tree->header()->setSectionResizeMode(StructureModel::Link, QHeaderView::ResizeToContents);
    tree->header()->setResizeContentsPrecision(0);
    connect(tree->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (m_isShowing || !index.isValid())
            return;
        m_history[m_position].item = StructureModel::itemOf(index);
        showPlace();
    });
    connect(tree, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == StructureModel::Link)
            followLink(StructureModel::itemOf(index));
    });
    connect(tree, &QTreeView::activated, this,
            [this](const QModelIndex& index) { followLink(StructureModel::itemOf(index)); });
    connect(m_structureUi->historyBackButton, &QToolButton::clicked, this, [this] { goThroughHistory(-1); });
    connect(m_structureUi->historyForwardButton, &QToolButton::clicked, this, [this] { goThroughHistory(1); });
    connect(m_structureUi->structureSearch, &QLineEdit::returnPressed, this, &ClassFileBrowser::findNext);
    connect(m_structureUi->structureSearch, &QLineEdit::textChanged, m_structureUi->noMatch, &QWidget::hide);
    m_structureUi->noMatch->hide();
}

bool ClassFileBrowser::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show)
        catchUp();
    return false;
}

void ClassFileBrowser::catchUp() {
    if (!m_files->isVisible())
        return;
    const Launch& launch = m_session.launch();
    const bool wasStale = m_isStale;
    if (wasStale)
        list({});
    std::optional<int> row = m_shelf.rowNamed(std::exchange(m_wantedClass, {}));
    if (!row && wasStale && m_shelf.ownCount() > 0)
        row = m_shelf.rowNamed(m_session.program().namedClasses.value(0, launch.mainClass)).value_or(0);
    if (row && row != m_readFile)
        visit({*row});
}

bool ClassFileBrowser::showRefused(const QStringList& paths) {
    const std::vector<ShelvedFile> refused = listClassFiles(paths, {}, newestMajorVersion - majorVersionOf(0));
    if (refused.empty())
        return false;
    list(paths);
    m_wantedClass.clear();
    visit({m_shelf.rowFrom(pathText(refused.front().entry.root)).value_or(0)});
    return true;
}

void ClassFileBrowser::list(const QStringList& morePaths) {
    const Launch& launch = m_session.launch();
    m_isStale = false;
    m_history.clear();
    m_position = -1;
    m_readFile.reset();
    m_items.setPage({});
    m_listUi->fileFilter->clear();
    m_rows.setShelf({morePaths + launch.paths, m_session.program(), launch});
    m_listUi->fileList->setColumnHidden(1, !m_shelf.hasCopies());
}

void ClassFileBrowser::visit(const Place& place) {
    if (m_position >= 0 && m_history[m_position] == place)
        return;
    m_history.resize(++m_position);
    m_history << place;
    showPlace();
}

void ClassFileBrowser::goThroughHistory(int steps) {
    m_position += steps;
    showPlace();
}

void ClassFileBrowser::readFile(int row) {
    const Result<SharedBytes> bytes = m_shelf.read(row);
    m_spot = ClassFileSpot::opening(bytes.value_or(SharedBytes{}), m_shelf.limits());
    const ClassFilePage& page = *m_spot.page;
    m_items.setPage(m_spot.page);
    const auto opened =
        m_spot.listing ? page.below(ItemId::Root, {"methods"}) : page.below(ItemId::Root, {"attributes"});
    m_structureUi->structureTree->expand(m_items.indexOf(opened.value_or(ItemId::Root)));
    QLabel* verdict = m_structureUi->fileVerdict;
    constexpr qsizetype longestVerdict = 400;
    verdict->setText((bytes ? page.verdict() : toText(bytes.error().message)).left(longestVerdict));
    verdict->setProperty("refused", page.fault().has_value());
    verdict->style()->polish(verdict);
    m_filtered.admit(row);
    m_listUi->fileList->setCurrentIndex(m_filtered.mapFromSource(m_rows.index(row, 0)));
}

void ClassFileBrowser::showPlace() {
    const QScopedValueRollback showing(m_isShowing, true);
    Place& place = m_history[m_position];
    if (std::exchange(m_readFile, place.file) != place.file)
        readFile(place.file);
    m_spot.moveTo(place.item); // The file may have been compiled again since the place was visited.
    place.item = m_spot.item;
    QTreeView* tree = m_structureUi->structureTree;
    if (StructureModel::itemOf(tree->currentIndex()) != place.item) {
        tree->setCurrentIndex(m_items.indexOf(place.item));
        tree->scrollTo(tree->currentIndex());
    }
    for (DiagramView* view : {m_instructions, m_hex})
        view->setClassFile(std::make_shared<const ClassFileSpot>(m_spot));
    m_structureUi->historyBackButton->setEnabled(m_position > 0);
    m_structureUi->historyForwardButton->setEnabled(m_position + 1 < m_history.size());
}

void ClassFileBrowser::followLink(ItemId item) {
    if (const auto link = m_spot.page->linkOf(item))
        visit({m_history[m_position].file, *link});
    else if (const auto file = m_shelf.rowNamed(m_spot.page->classNamedBy(item)))
        visit({*file});
}

void ClassFileBrowser::findNext() {
    const QString text = m_structureUi->structureSearch->text();
    if (text.isEmpty() || m_position < 0)
        return;
    const auto found = m_spot.page->find(text, m_spot.item);
    m_structureUi->noMatch->setVisible(!found);
    if (found)
        visit({m_history[m_position].file, *found});
}

} // namespace jvmscope
