#include "views/HeapControls.h"

#include "diagrams/heap/HeapColours.h"
#include "diagrams/heap/HeapPlots.h"
#include "model/SessionWorker.h"
#include "model/heap/HeapStory.h"
#include "model/heap/TellingSize.h"
#include "views/DiagramView.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QPointer>
#include <QToolButton>

namespace jvmscope {
namespace {

template <typename Act>
QAction* addHeapChoice(QMenu& menu, const QString& text, bool isChosen, const Act& act) {
    QAction* action = menu.addAction(text, act);
    action->setCheckable(true);
    action->setChecked(isChosen);
    return action;
}

} // namespace

HeapControls::HeapControls(DiagramView& view, Session& session) : m_view(view), m_session(session) {
    setObjectName("heapControls");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 4, 0);
    row->setSpacing(1);
    m_differ =
        addButton("heapDiffer", tr("Make it fill"), tr("Find a heap size at which the lanes differ, and go there"));
    m_earlier = addButton("heapEarlier", "‹", tr("The stage before (Alt+Left)"));
    m_inside =
        addButton("heapInside", tr("Replay"), tr("Go through the last allocation or collection, stage by stage"));
    m_later = addButton("heapLater", "›", tr("The next stage (Alt+Right)"));
    m_collect = addButton("heapCollect", tr("Collect now"), tr("Collect all lanes at this step"));
    m_size = addMenuButton("heapSize", {}, tr("The size of the heap"), &HeapControls::fillSizeMenu);
    addMenuButton("heapLanes", tr("Lanes ▾"), tr("The allocators to compare"), &HeapControls::fillLanesMenu);
    addMenuButton("heapShow", tr("Show ▾"), tr("Colours and plots"), &HeapControls::fillShowMenu);
    m_inside->setCheckable(true);
    m_earlier->setShortcut(Qt::ALT | Qt::Key_Left);
    m_later->setShortcut(Qt::ALT | Qt::Key_Right);

    connect(m_differ, &QToolButton::clicked, this, &HeapControls::findTellingSize);
    connect(m_collect, &QToolButton::clicked, &session, &Session::collectNow);
    connect(m_inside, &QToolButton::clicked, this,
            [this](bool on) { m_view.setStage(on ? std::optional<std::size_t>(0) : std::nullopt); });
    connect(m_earlier, &QToolButton::clicked, this,
            [this] { m_view.setStage(m_stage.value_or(m_view.scene().stageCount) - 1); });
    connect(m_later, &QToolButton::clicked, this, [this] {
        const std::size_t next = m_stage ? *m_stage + 1 : 0;
        m_view.setStage(next < m_view.scene().stageCount ? std::optional(next) : std::nullopt);
    });
    connect(&session, &Session::snapshotChanged, this, &HeapControls::showSnapshot);
    connect(&session, &Session::opened, this, [this] { m_shown.reset(); });
    connect(&view, &DiagramView::sceneChanged, this, &HeapControls::followStage);

    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(450);
    m_glide.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        m_look.progress = progress.toDouble();
        showLook();
    });
    connect(&m_glide, &QVariantAnimation::finished, this, [this] {
        m_look.origins.reset();
        showLook();
    });
    showSnapshot();
    followStage();
}

QToolButton* HeapControls::addButton(const QString& name, const QString& text, const QString& tip) {
    auto* button = new QToolButton(this);
    button->setObjectName(name + "Button");
    button->setText(text);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    layout()->addWidget(button);
    return button;
}

QToolButton* HeapControls::addMenuButton(const QString& name, const QString& text, const QString& tip,
                                         void (HeapControls::*fill)(QMenu&)) {
    QToolButton* button = addButton(name, text, tip);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
        menu->clear();
        (this->*fill)(*menu);
    });
    return button;
}

void HeapControls::fillSizeMenu(QMenu& menu) {
    const HeapOptions& now = m_session.launch().options.heap;
    const bool grows = now.maximumSize > now.initialSize;
    const auto limitFor = [](std::uint32_t size, bool mayGrow) {
        return mayGrow ? std::max(size, HeapOptions().maximumSize) : size;
    };
    for (const std::uint32_t size :
         {256U, 384U, 512U, 768U, 1U << 10, 2U << 10, 4U << 10, 64U << 10, 1U << 20, 16U << 20, 64U << 20})
        addHeapChoice(menu, byteCount(size), size == now.initialSize, [=, this] {
            reopen([&](HeapOptions& heap) {
                heap.initialSize = size;
                heap.maximumSize = limitFor(size, grows);
            });
        });
    menu.addSeparator();
    addHeapChoice(menu, tr("May grow"), grows, [=, this] {
        reopen([&](HeapOptions& heap) { heap.maximumSize = limitFor(heap.initialSize, !grows); });
    });
}

void HeapControls::fillLanesMenu(QMenu& menu) {
    const HeapOptions& now = m_session.launch().options.heap;
    for (std::size_t index = 0; index < allocatorNames.size(); ++index) {
        const auto kind = static_cast<AllocatorKind>(index);
        const auto toggle = [kind](HeapOptions& heap) {
            if (std::erase(heap.lanes, kind) == 0)
                heap.lanes.insert(std::ranges::lower_bound(heap.lanes, kind), kind);
        };
        addHeapChoice(menu, titleOf(kind), kind == now.allocator || std::ranges::count(now.lanes, kind) != 0,
                      [=, this] { reopen(toggle); })
            ->setEnabled(kind != now.allocator);
    }
    menu.addSeparator();
    for (const AllocatorKind kind : {AllocatorKind::Generational, AllocatorKind::GenerationalTlab})
        addHeapChoice(menu, titleOf(kind), kind == now.allocator, [kind, this] {
            reopen(
                [&](HeapOptions& heap) { heap.allocator = heap.allocator == kind ? withoutGenerations(kind) : kind; });
        });
    const bool hasHandles = now.references == ReferenceStyle::Handles;
    addHeapChoice(menu, tr("References through handles"), hasHandles, [hasHandles, this] {
        reopen([&](HeapOptions& heap) {
            heap.references = hasHandles ? ReferenceStyle::Direct : ReferenceStyle::Handles;
        });
    });
}

void HeapControls::fillShowMenu(QMenu& menu) {
    const auto addAll = [&]<typename Choice>(Choice& chosen, std::size_t count) {
        for (std::size_t index = 0; index < count; ++index) {
            const auto choice = static_cast<Choice>(index);
            addHeapChoice(menu, titleOf(choice), choice == chosen, [this, &chosen, choice] {
                chosen = choice;
                showLook();
            });
        }
    };
    menu.addSection(tr("Colour by"));
    addAll(m_look.colouring, heapColouringCount);
    menu.addSection(tr("Plot"));
    addAll(m_look.plot, heapPlotCount);
}

void HeapControls::reopen(const std::function<void(HeapOptions&)>& change, std::optional<Step> step) {
    Launch launch = m_session.launch();
    change(launch.options.heap);
    m_session.open(launch);
    m_session.goTo(step.value_or(m_session.snapshot()->step));
}

void HeapControls::findTellingSize() {
    m_differ->setEnabled(false);
    Session& session = m_session;
    session.request([&session, self = QPointer(this)](SessionWorker& worker) {
        QMetaObject::invokeMethod(&session,
                                  [&session, self, found = jvmscope::findTellingSize(worker.machine()->options())] {
                                      if (!self)
                                          return;
                                      self->m_differ->setEnabled(true);
                                      if (!found)
                                          return emit session.failed(toText(found.error().message));
                                      self->reopen(
                                          [&](HeapOptions& heap) {
                                              heap.initialSize = found->size;
                                              heap.maximumSize = std::max(heap.maximumSize, found->size);
                                          },
                                          found->step);
                                  });
    });
}

void HeapControls::showSnapshot() {
    const Snapshot& snapshot = *m_session.snapshot();
    const std::vector<LaneSnapshot>& lanes = snapshot.heap.lanes;
    setEnabled(!lanes.empty());
    m_differ->setVisible(lanes.size() > 1 && snapshot.endKnown && !snapshot.heap.hasFilled);
    m_size->setText(byteCount(m_session.launch().options.heap.initialSize) + " ▾");
}

void HeapControls::followStage() {
    const SnapshotPointer& snapshot = m_session.snapshot();
    const std::size_t count = m_view.scene().stageCount;
    const std::optional<std::size_t> wanted = m_view.viewpoint().stage;
    const auto stage = wanted && count != 0 ? std::optional(std::min(*wanted, count - 1)) : std::nullopt;
    m_inside->setChecked(stage.has_value());
    m_inside->setEnabled(count != 0);
    m_earlier->setEnabled(count != 0 && stage != 0);
    m_later->setEnabled(count != 0);
    if (snapshot == m_followed && stage == m_stage)
        return;
    m_followed = snapshot;
    m_stage = stage;
    using Lanes = std::vector<LaneSnapshot>;
    glideTo(stage ? std::make_shared<const Lanes>(lanesAtStage(snapshot->heap, *stage))
                  : std::shared_ptr<const Lanes>(snapshot, &snapshot->heap.lanes));
}

void HeapControls::glideTo(std::shared_ptr<const std::vector<LaneSnapshot>> lanes) {
    const auto earlier = std::exchange(m_shown, std::move(lanes));
    const auto staysPut = [](const LaneSnapshot& lane, const LaneSnapshot& before) {
        return !lane.hasMovedSince(before);
    };
    if (!earlier || earlier->size() != m_shown->size() || m_session.isRunning() ||
        std::ranges::equal(*m_shown, *earlier, staysPut))
        return;
    m_glide.stop();
    m_look.origins = earlier;
    m_look.progress = 0;
    m_glide.start();
    showLook();
}

void HeapControls::showLook() {
    m_view.setHeapLook(m_look);
}

} // namespace jvmscope
