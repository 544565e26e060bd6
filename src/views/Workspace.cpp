#include "views/Workspace.h"

#include "model/Text.h"
#include "views/Panel.h"

#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace jvmscope {
namespace {

Arrangement split(int weight, std::vector<Arrangement> parts) {
    return {weight, {}, std::move(parts)};
}

Arrangement tabs(int weight, QStringList panels) {
    return {weight, {}, {}, std::move(panels)};
}

} // namespace

std::span<const Workspace> workspaces() {
    static const std::vector<Workspace> all{
        {Text::tr("Overview"),
         split(1, {split(78, {split(17, {{53, "hierarchy"}, {47, "stack"}}),
                              split(62, {split(54, {{49, "code"}, {51, "methods"}}), {48, "heap"}}),
                              {21, "object"}}),
                   split(23, {{79, "timeline"}, {21, "console"}})})},
        {Text::tr("Class file"),
         split(1, {split(1, {{17, "files"}, {37, "structure"}, split(46, {{64, "instructions"}, {36, "hex"}})})}),
         false},
        {Text::tr("Loading"), split(1, {split(52, {{23, "loaders"}, {45, "area"}, {32, "code"}}),
                                        split(48, {{79, "timeline"}, split(21, {{54, "phases"}, {46, "console"}})})})},
        {Text::tr("Dispatch"),
         split(1, {split(53, {{18, "hierarchy"}, {34, "code"}, {48, "methods"}}),
                   split(47, {tabs(18, {"stack", "console"}),
                              tabs(82, {"call", "building", "static-type", "constructors", "classes"})})})},
        {Text::tr("Memory"),
         split(1, {split(1, {split(76, {{57, "heap"}, split(43, {{26, "stack"}, {52, "code"}, {22, "console"}})}),
                             {24, "object"}})})},
        {Text::tr("Objects"), split(1, {split(1, {split(22, {{58, "code"}, {42, "stack"}}),
                                                  {33, "object"},
                                                  tabs(47, {"graph", "mark", "profiles", "areas"})})})},
        {Text::tr("Debug"),
         split(1, {split(1, {split(21, {{60, "stack"}, {40, "console"}}), split(57, {{64, "code"}, {36, "threads"}}),
                             split(22, {{58, "object"}, {42, "breakpoints"}})})})},
        {Text::tr("Classes"),
         split(1, {split(1, {{21, "hierarchy"},
                             split(55, {tabs(55, {"methods", "classes", "profiles"}), {45, "code"}}),
                             {24, "object"}})}),
         false},
    };
    return all;
}

WorkspaceArea::WorkspaceArea(QWidget* parent) : QWidget(parent) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

void WorkspaceArea::addPanel(const QString& name, QWidget* panel) {
    m_panels.insert(name, panel);
}

void WorkspaceArea::arrange(const Arrangement& arrangement) {
    m_arrangement = arrangement;
    m_maximized = false;
    show(arrangement);
}

Arrangement WorkspaceArea::shown() const {
    return measure(m_root, 1);
}

Arrangement WorkspaceArea::measure(QWidget* part, int weight) const {
    if (const auto* stack = qobject_cast<QStackedWidget*>(part))
        part = stack->currentWidget();
    Arrangement measured{weight, m_panels.key(part)};
    if (const auto* splitter = qobject_cast<QSplitter*>(part); splitter && measured.panel.isEmpty())
        for (int index = 0; index < splitter->count(); ++index)
            measured.parts.push_back(measure(splitter->widget(index), std::max(1, splitter->sizes().at(index))));
    return measured;
}

void WorkspaceArea::toggleMaximized(const QString& panel) {
    m_maximized = !m_maximized;
    show(m_maximized ? split(1, {{1, panel}}) : m_arrangement);
}

void WorkspaceArea::show(const Arrangement& arrangement) {
    for (QWidget* panel : std::as_const(m_panels)) {
        panel->hide();
        panel->setParent(this);
        static_cast<Panel*>(panel)->showTabs({}, 0);
    }
    delete m_root;
    m_root = build(arrangement, Qt::Vertical);
    layout()->addWidget(m_root);
}

QWidget* WorkspaceArea::buildTabs(const QStringList& names) {
    auto* stack = new QStackedWidget;
    QList<Panel*> panels;
    QStringList titles;
    for (const QString& name : names) {
        panels << static_cast<Panel*>(m_panels.value(name));
        titles << panels.back()->title();
    }
    for (Panel* panel : std::as_const(panels)) {
        panel->showTabs(titles, stack->addWidget(panel));
        connect(panel, &Panel::tabChosen, stack, &QStackedWidget::setCurrentIndex);
    }
    stack->setCurrentIndex(m_chosenTabs.value(names));
    connect(stack, &QStackedWidget::currentChanged, this, [this, stack, names](int index) {
        if (stack->count() == names.size()) // Not while it is taken apart.
            m_chosenTabs[names] = index;
    });
    return stack;
}

QWidget* WorkspaceArea::build(const Arrangement& arrangement, Qt::Orientation orientation) {
    if (!arrangement.tabs.isEmpty())
        return buildTabs(arrangement.tabs);
    if (arrangement.parts.empty())
        return m_panels.value(arrangement.panel);
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(6);
    splitter->setChildrenCollapsible(false);
    const int heaviest = std::ranges::max(arrangement.parts, {}, &Arrangement::weight).weight;
    QList<int> sizes;
    for (const Arrangement& part : arrangement.parts) {
        QWidget* widget = build(part, orientation == Qt::Vertical ? Qt::Horizontal : Qt::Vertical);
        splitter->addWidget(widget);
        widget->show();
        sizes << part.weight *
                     (100'000 / heaviest); // More than any screen has, so that the splitter keeps the proportions.
    }
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace jvmscope
