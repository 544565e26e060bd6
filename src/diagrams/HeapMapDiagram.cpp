#include "diagrams/heap/HeapColours.h"
#include "diagrams/heap/HeapPlots.h"
#include "diagrams/heap/LanePicture.h"
#include "model/heap/HeapStory.h"

namespace jvmscope {
namespace {

QString compareLanes(const LaneSnapshot& above, const LaneSnapshot& below) {
    if (above.capacity != below.capacity)
        return Text::tr("For the same objects, the heap takes %1 above and %2 below.")
            .arg(byteCount(above.capacity), byteCount(below.capacity));
    const QString free =
        byteCount(above.freeBytes) == byteCount(below.freeBytes)
            ? Text::tr("Both have %1 free.").arg(byteCount(above.freeBytes))
            : Text::tr("Free: %1 above, %2 below.").arg(byteCount(above.freeBytes), byteCount(below.freeBytes));
    return free + ' ' +
           Text::tr("The largest object that fits: %1 above, %2 below.")
               .arg(byteCount(above.largestGap), byteCount(below.largestGap));
}

QString summarizeLanes(const std::vector<LaneSnapshot>& lanes) {
    for (const LaneSnapshot& lane : lanes) {
        if (!lane.failure.isEmpty())
            return Text::tr("A lane has stopped with %1 free, because its largest block has only %2.")
                .arg(byteCount(lane.freeBytes), byteCount(lane.largestGap));
    }
    if (lanes.size() == 2)
        return compareLanes(lanes.front(), lanes.back());
    QStringList largest;
    for (const LaneSnapshot& lane : lanes)
        largest << byteCount(lane.largestGap);
    return Text::tr("The largest object that fits: %1.").arg(largest.join(", "));
}

/// What changes in the picture although the instruction does not speak of it.
std::vector<Scene::Fact> factsOfHeap(const HeapSnapshot& heap) {
    constexpr std::size_t mostFacts = 500;
    std::vector<Scene::Fact> facts;
    for (const LaneSnapshot& lane : heap.lanes)
        if (lane.collection)
            facts.push_back({Text::tr("Collected: %1."), Text::tr("“%1”").arg(lane.title)});
    const auto real = std::ranges::find(heap.lanes, true, &LaneSnapshot::real);
    if (real == heap.lanes.end())
        return facts;
    facts.push_back({Text::tr("The heap has grown to %1."), byteCount(real->capacity)});
    for (const HeapObject& object : real->objects)
        if (!object.reachable && facts.size() < mostFacts)
            facts.push_back(
                {Text::tr("Now garbage: %1."), shortName(heap.types[object.type]) + " #" + digits(object.number)});
    return facts;
}

} // namespace

Scene drawHeapMap(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    const HeapSnapshot& heap = snapshot.heap;
    if (heap.lanes.empty())
        return hintScene(viewpoint, Text::tr("The heap appears when a program with a main method is open."));
    const std::size_t stages = snapshot.state == RunState::Running ? 0 : heapStageCount(heap);
    const bool isStaged = viewpoint.stage && stages != 0;
    const std::size_t stage = isStaged ? std::min(viewpoint.stage.value_or(0), stages - 1) : 0;
    const std::vector<LaneSnapshot> staged = isStaged ? lanesAtStage(heap, stage) : std::vector<LaneSnapshot>();
    const std::vector<LaneSnapshot>& lanes = isStaged ? staged : heap.lanes;

    constexpr qreal captionHeight = 17;
    qreal leastHeight = 0;
    for (const LaneSnapshot& lane : lanes)
        leastHeight += LanePicture::leastHeight(lane);
    std::uint32_t extent = 1;
    for (const LaneSnapshot& lane : (viewpoint.finale ? viewpoint.finale->heap : heap).lanes)
        extent = std::max(extent, lane.capacity);
    Scene scene;
    scene.size = viewpoint.size.expandedTo({360, leastHeight + captionHeight + 10});
    if (viewpoint.finale)
        scene.facts = factsOfHeap(heap);
    scene.stageCount = stages;
    scene.story = digits(snapshot.step) + '/' + digits(stages);
    scene.finestSpan = std::min(1.0, 24.0 / extent);
    const QRectF area = QRectF({}, scene.size).adjusted(14, 6, -14, -4);
    const qreal plotWidth = std::clamp(area.width() * 0.22, 150.0, 300.0);
    const qreal laneWidth = area.width() - plotWidth - 22;

    const qreal spare = (area.height() - captionHeight - leastHeight) / static_cast<qreal>(lanes.size());
    qreal y = area.top();
    bool isCrowded = false;
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        const qreal height = LanePicture::leastHeight(lanes[index]) + spare;
        LanePicture picture(scene, snapshot, viewpoint, lanes[index], index);
        picture.draw({area.left(), y, laneWidth, height - std::min(3 + spare / 12, 12.0)}, extent);
        isCrowded |= picture.isCrowded();
        y += height;
    }
    scene.note = isCrowded ? Text::tr("pale is garbage") : Text::tr("hatched is garbage");
    if (heap.ownObjectsOnly)
        scene.note += " · " + Text::tr("own objects only");
    const QRectF footer(area.left(), y, laneWidth, captionHeight);
    const QString summary =
        isStaged ? Text::tr("Stage %1 of %2 of what last happened in the heap.").arg(stage + 1).arg(stages)
                 : summarizeLanes(lanes);
    // Objects carry the names of their classes, so that legend takes only the room that the summary leaves.
    const qreal reserved = viewpoint.heap.colouring == HeapColouring::Class ? widthOf(summary, Face::Small) + 8 : 0;
    const bool isLeftToPage = !viewpoint.visible && viewpoint.heap.colouring == HeapColouring::Class;
    const qreal legendWidth =
        isLeftToPage ? 0
                     : drawHeapLegend(scene, snapshot, viewpoint.heap.colouring, footer.adjusted(reserved, 0, 0, 0));
    scene.text(footer.adjusted(0, 0, -legendWidth, 0), summary, Face::Small, theme::muted);
    drawHeapPlots(scene, snapshot, viewpoint.heap.plot,
                  {area.right() - plotWidth, area.top(), plotWidth, area.height()});
    return scene;
}

} // namespace jvmscope
