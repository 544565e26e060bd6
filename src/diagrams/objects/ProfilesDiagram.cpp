#include "diagrams/objects/ObjectShapes.h"

#include <map>

namespace jvmscope {
namespace {

/// All columns share one scale of offsets, which is stretched where a part would be too low for its name.
std::map<std::uint32_t, qreal> heightsOfOffsets(const ProfilesSnapshot& all) {
    constexpr qreal lowest = 21;
    constexpr qreal perByte = 4;
    std::multimap<std::uint32_t, std::uint32_t> startsByEnd;
    for (const ProfilesSnapshot::Column& column : all.columns)
        for (const ObjectPart& part : column.parts)
            startsByEnd.emplace(part.offset + part.size, part.offset);
    std::map<std::uint32_t, qreal> heights{{0, 0}};
    for (const auto& [end, start] : startsByEnd) {
        const auto [last, lastHeight] = *heights.rbegin();
        heights[end] = std::max(lastHeight + std::min(end - last, 8U) * perByte, heights[start] + lowest);
    }
    return heights;
}

/// The colour tells the owner where its name does not fit.
QString fittingLabel(const ObjectPart& part, qreal width) {
    if (widthOf(part.label, Face::SmallCode) <= width)
        return part.label;
    return part.kind == ObjectPart::Kind::Header ? part.label.section(' ', 0, 0) : part.label.section('.', -1);
}

} // namespace

Scene drawProfiles(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    const ProfilesSnapshot& all = snapshot.layouts;
    if (all.columns.empty())
        return hintScene(viewpoint, Text::tr("Select a class or an object to see its layout in five JVMs."));
    constexpr qreal margin = 12;
    constexpr qreal narrowest = 94;
    constexpr qreal top = 86;
    const std::map<std::uint32_t, qreal> heights = heightsOfOffsets(all);
    const qreal left = margin + widthOf(digits(heights.rbegin()->first), Face::SmallCode) + 8;
    const auto count = static_cast<qreal>(all.columns.size());
    const qreal pitch = std::max(narrowest, (viewpoint.size.width() - left - margin + 6) / count);
    const qreal width = left + pitch * count + margin - 6;

    Scene scene;
    scene.box({margin, 14, 12, 12}, theme::classColour(snapshot, all.className), {}, 3);
    scene.text({margin + 19, 8, width - 2 * margin - 19, 24}, all.title, Face::Title);
    qreal labelled = -100;
    for (const auto& [offset, y] : heights)
        if (offset % 4 == 0 && y - std::exchange(labelled, y) >= 12)
            scene.text({margin, top + y - 8, left - margin - 8, 16}, digits(offset), Face::SmallCode, theme::muted,
                       Qt::AlignRight);
    RuleLegend legend;
    qreal x = left;
    for (const ProfilesSnapshot::Column& column : all.columns) {
        const bool wraps = widthOf(column.title, Face::SmallStrong) > pitch - 6;
        const QString rest = wraps ? column.title.section(' ', -1) + ", " : QString();
        scene.text({x, top - 42, pitch - 6, 18}, wraps ? column.title.section(' ', 0, -2) : column.title,
                   Face::SmallStrong, column.isRunning ? theme::accent : theme::ink);
        scene.text({x, top - 24, pitch - 6, 18}, rest + byteCount(column.size), Face::Small, theme::muted);
        for (const ObjectPart& part : column.parts) {
            const qreal y = top + heights.at(part.offset);
            const QRectF rect(x, y + 1, pitch - 6, top + heights.at(part.offset + part.size) - y - 2);
            const QRectF inner = rect.adjusted(6, 0, part.rule.isEmpty() ? -4 : -RuleLegend::badgeWidth, 0);
            drawPartBox(scene, rect, part, snapshot, false);
            drawPartLabel(scene, inner, part, fittingLabel(part, inner.width()));
            legend.drawBadge(scene, inner.translated(inner.width() - 1, 0), part.rule);
            scene.targets.push_back(
                {rect, {.className = all.className, .object = snapshot.object.object}, column.title, tipOf(part)});
        }
        x += pitch;
    }
    qreal y = top + heights.rbegin()->second + 16;
    y += legend.draw(scene, {margin, y}, width - 2 * margin);
    y += scene.paragraph({margin, y + 4}, width - 2 * margin, all.remark, Face::Small, theme::muted);
    scene.size = {width, y + margin};
    scene.note = Text::tr("as HotSpot lays it out");
    return scene;
}

} // namespace jvmscope
