#include "diagrams/dispatch/Parts.h"

#include <algorithm>

namespace jvmscope::parts {

void chip(Scene& scene, const QRectF& rect, const QColor& colour, const QString& text, const QString& remark,
          Emphasis emphasis) {
    const bool isDimmed = emphasis == Emphasis::Dimmed;
    const bool isLit = emphasis == Emphasis::Lit;
    scene.box(rect, isDimmed ? theme::paper : theme::tint(colour),
              isLit      ? theme::accent
              : isDimmed ? theme::rule
                         : QColor(),
              4, isLit ? 2 : 1);
    const QRectF inner = rect.adjusted(6, 0, -6, 0);
    scene.text(inner, text, Face::SmallCode, isDimmed ? theme::library : theme::ink);
    if (chipWidth(text, remark) <= rect.width() + 1)
        scene.text(inner, remark, Face::Small, isDimmed ? theme::library : theme::muted, Qt::AlignRight);
}

qreal chipWidth(const QString& text, const QString& remark) {
    return widthOf(text, Face::SmallCode) + (remark.isEmpty() ? 12 : widthOf(remark, Face::Small) + 20);
}

void fieldChip(Scene& scene, const Snapshot& snapshot, const QRectF& rect, const SeenField& field,
               const QString& label) {
    const bool isDimmed = !field.whyUnnamed.isEmpty();
    chip(scene, rect, theme::classColour(snapshot, field.owner), label, {},
         field.isAccessed ? Emphasis::Lit
         : isDimmed       ? Emphasis::Dimmed
                          : Emphasis::Plain);
    scene.text(rect.adjusted(chipWidth(label), 0, -6, 0), field.value.text, Face::SmallCode,
               isDimmed ? theme::library : theme::ink, Qt::AlignRight);
    scene.targets.push_back({rect, field.value.subject(), field.value.object ? field.value.text : label,
                             Text::tr("At offset %1").arg(field.offset)});
}

void heading(Scene& scene, const QRectF& rect, const QString& text) {
    scene.text(rect, text, Face::SmallStrong, theme::muted);
}

QRectF link(Scene& scene, const QPointF& corner, const QString& text, Target target) {
    target.rect = {corner, QSizeF(widthOf(text, Face::Small), 20)};
    target.label = text;
    scene.text(target.rect, text, Face::Small, theme::accent);
    return scene.targets.emplace_back(std::move(target)).rect;
}

qreal caption(Scene& scene, qreal width, const QString& text) {
    return scene.paragraph({margin, 7}, width - 2 * margin, text, Face::Body, theme::ink) + 14;
}

std::size_t stageOf(const Viewpoint& viewpoint, std::size_t count) {
    return std::min(viewpoint.stage.value_or(count - 1), count - 1);
}

void stepper(Scene& scene, const Viewpoint& viewpoint, std::size_t count, const QString& sentence) {
    const std::size_t stage = stageOf(viewpoint, count);
    const QPointF origin = viewpoint.visible ? viewpoint.visible->topLeft() : QPointF();
    const qreal width = viewpoint.visible ? viewpoint.size.width() : scene.size.width();
    scene.stageCount = count;
    scene.box({origin - QPointF(0, 1), QSizeF(width, stepperHeight)}, theme::paper, {}, 0);
    scene.targets.push_back(
        {.rect = {origin, QSizeF(width, stepperHeight)}, .action = Target::Action::ShowStage, .number = stage});
    qreal x = origin.x() + margin;
    const auto button = [&](qreal direction, std::size_t goal, const QString& label) {
        if (!viewpoint.visible)
            return;
        const QRectF rect(x, origin.y() + 10, 26, 24);
        scene.box(rect, theme::paper, theme::faint, 5);
        scene.polygon(
            QPolygonF{{-3 * direction, -5}, {4 * direction, 0}, {-3 * direction, 5}}.translated(rect.center()),
            theme::accent);
        scene.targets.push_back({.rect = rect, .label = label, .action = Target::Action::ShowStage, .number = goal});
        x += rect.width();
    };
    button(-1, (stage + count - 1) % count, Text::tr("Previous stage"));
    const qreal counter = widthOf(digits(count) + '/' + digits(count), Face::Code) + 12;
    scene.text({x, origin.y() + 10, counter, 24}, digits(stage + 1) + '/' + digits(count), Face::Code, theme::accent,
               Qt::AlignHCenter);
    x += counter;
    button(1, (stage + 1) % count, Text::tr("Next stage"));
    const QRectF room(x + 10, origin.y() + 5, origin.x() + width - x - 10 - margin, 34);
    if (widthOf(sentence, Face::Body) <= room.width() || widthOf(sentence, Face::Small) > 1.85 * room.width())
        scene.text(room, sentence, Face::Body);
    else
        scene.paragraph(room.topLeft(), room.width(), sentence,
                        widthOf(sentence, Face::Body) < 1.85 * room.width() ? Face::Body : Face::Small, theme::ink);
    scene.targets.push_back({room, {}, sentence, {}, Target::Action::ShowStage, stage});
}

void connector(Scene& scene, const QPointF& from, const QPointF& to, const QColor& colour) {
    const QPointF neck = to - QPointF(7, 0);
    const QPointF reach((neck.x() - from.x()) * 0.6, 0);
    QPainterPath path(from);
    path.cubicTo(from + reach, neck - reach, neck);
    scene.curve(path, QPen(colour, 1.6));
    scene.polygon({to, neck + QPointF(0, 4), neck - QPointF(0, 4)}, colour);
}

std::vector<RowRun> foldRows(const std::vector<bool>& wanted) {
    std::vector<RowRun> runs;
    for (std::size_t first = 0; first < wanted.size(); first += runs.back().count) {
        std::size_t count = 0;
        while (first + count < wanted.size() && !wanted[first + count])
            ++count;
        runs.push_back({first, count > 2 ? count : 1});
    }
    return runs;
}

} // namespace jvmscope::parts
