#include "diagrams/objects/ObjectShapes.h"

namespace jvmscope {

void RuleLegend::drawBadge(Scene& scene, const QRectF& rect, const QString& rule) {
    if (rule.isEmpty())
        return;
    if (!m_rules.contains(rule))
        m_rules << rule;
    const QRectF disc(rect.left() + 3, rect.center().y() - 7.5, 15, 15);
    scene.box(disc, theme::selection, {}, 7.5);
    scene.text(disc, digits(m_rules.indexOf(rule) + 1), Face::Tiny, theme::accent, Qt::AlignHCenter);
}

qreal RuleLegend::draw(Scene& scene, const QPointF& corner, qreal width) {
    qreal height = 0;
    for (const QString& rule : std::as_const(m_rules)) {
        drawBadge(scene, {corner.x() - 3, corner.y() + height, badgeWidth, 17}, rule);
        height +=
            scene.paragraph(corner + QPointF(badgeWidth, height), width - badgeWidth, rule, Face::Small, theme::muted) +
            1;
    }
    return height;
}

void drawPartBox(Scene& scene, const QRectF& rect, const ObjectPart& part, const Snapshot& snapshot, bool marked) {
    const QColor colour = theme::classColour(snapshot, part.owner);
    if (part.kind == ObjectPart::Kind::Unused) {
        scene.hatch(rect, theme::tint(theme::faint, 0.7F));
        scene.box(rect, {}, theme::rule, 3);
    } else {
        scene.box(rect, theme::tint(colour), marked ? theme::accent : colour, 3, marked ? 2 : 1);
    }
}

void drawPartLabel(Scene& scene, const QRectF& rect, const ObjectPart& part, const QString& label) {
    const bool unused = part.kind == ObjectPart::Kind::Unused;
    if (unused)
        scene.box({rect.left() - 3, rect.center().y() - 7, widthOf(label, Face::SmallCode) + 6, 14}, theme::paper);
    scene.text(rect, label, Face::SmallCode, unused ? theme::muted : theme::ink);
}

QString tipOf(const ObjectPart& part) {
    QStringList lines{(part.type + ' ' + part.label).trimmed(), part.reading,
                      Text::tr("%1 at offset %2").arg(byteCount(part.size), digits(part.offset)), part.bytes,
                      part.rule};
    lines.removeAll({});
    return lines.join('\n');
}

std::vector<QRectF> placeMarkFields(const QRectF& rect, const std::vector<MarkBits>& fields) {
    const auto needOf = [](const MarkBits& field) {
        return std::max(widthOf(field.name, Face::Small), widthOf(field.value, Face::SmallCode)) + 6;
    };
    qreal needed = 0;
    int bits = 0;
    for (const MarkBits& field : fields) {
        needed += needOf(field);
        bits += field.bits;
    }
    // The narrow fields get a fixed share, so that they line up from one word to the next.
    const auto isNarrow = [](const MarkBits& field) { return field.bits <= 4; };
    const qreal spare = rect.width() - needed;
    qreal extra = std::clamp(spare / 12, 0.0, 10.0);
    extra = spare > 120 ? 10 : extra;
    qreal rest = spare;
    for (const MarkBits& field : fields) {
        rest -= isNarrow(field) ? extra : 0;
        bits -= isNarrow(field) ? field.bits : 0;
    }
    std::vector<QRectF> places;
    qreal x = rect.left();
    for (const MarkBits& field : fields) {
        const qreal width = spare < 0 ? needOf(field) * rect.width() / needed
                                      : needOf(field) + (isNarrow(field) ? extra : rest * field.bits / bits);
        places.emplace_back(x, rect.top(), width, rect.height());
        x += width;
    }
    return places;
}

QColor markFieldColour(const MarkBits& field) {
    if (field.name.isEmpty())
        return theme::paper;
    if (field.name == Text::tr("lock") || field.name == Text::tr("bias"))
        return theme::current;
    if (field.name == Text::tr("hash"))
        return theme::tint(theme::literal, 0.12F);
    if (field.name == Text::tr("thread") || field.name == Text::tr("epoch"))
        return theme::tint(theme::keyword, 0.12F);
    const bool isPointer = field.name == Text::tr("monitor") || field.name == Text::tr("lock record") ||
                           field.name == Text::tr("forwarding address");
    return isPointer ? theme::selection : theme::tint(theme::library, 0.12F);
}

void drawReference(Scene& scene, const QPointF& from, const QPointF& to, const QPen& pen) {
    const qreal direction = to.x() > from.x() ? 1 : -1;
    const QPointF neck = to - QPointF(direction * referenceHeadLength, 0);
    const QPointF pull((neck.x() - from.x()) * 0.6, 0);
    QPainterPath path(from);
    path.cubicTo(from + pull, neck - pull, neck);
    drawReference(scene, path, direction, pen);
}

void drawReference(Scene& scene, const QPainterPath& path, qreal direction, const QPen& pen) {
    const QPointF neck = path.currentPosition();
    scene.curve(path, pen);
    scene.polygon({neck + QPointF(direction * referenceHeadLength, 0), neck + QPointF(0, 3.5), neck - QPointF(0, 3.5)},
                  pen.color());
}

void drawDismiss(Scene& scene, const QRectF& rect, const ObjectKey& object, const QString& name) {
    const QPointF centre = rect.center();
    for (const QPointF& arm : {QPointF(3.5, 3.5), QPointF(3.5, -3.5)})
        scene.line(centre - arm, centre + arm, QPen(theme::muted, 1.4));
    scene.targets.push_back({rect, {.object = object}, Text::tr("Close %1").arg(name), {}, Target::Action::Dismiss});
}

} // namespace jvmscope
