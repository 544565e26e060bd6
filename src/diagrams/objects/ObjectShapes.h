#pragma once

#include "diagrams/Diagrams.h"

namespace jvmscope {

// What the pictures of objects have in common.

/// Numbers the rules of layout in the order in which a picture meets them.
class RuleLegend {
public:
    static constexpr qreal badgeWidth = 20;

    /// Draws the rule's number at the left of the rectangle. An empty rule has none.
    void drawBadge(Scene& scene, const QRectF& rect, const QString& rule);
    /// Gives the height that it took.
    qreal draw(Scene& scene, const QPointF& corner, qreal width);

private:
    QStringList m_rules;
};

/// The box of a header, a field or unused bytes, without its text.
void drawPartBox(Scene& scene, const QRectF& rect, const ObjectPart& part, const Snapshot& snapshot, bool marked);
/// Its name; that of unused bytes is set off from the hatching.
void drawPartLabel(Scene& scene, const QRectF& rect, const ObjectPart& part, const QString& label);
QString tipOf(const ObjectPart& part);

/// Cuts the rectangle into one for each field. Each is as wide as its words need, and spare room goes by bits.
std::vector<QRectF> placeMarkFields(const QRectF& rect, const std::vector<MarkBits>& fields);
/// The same in all pictures of a mark word.
QColor markFieldColour(const MarkBits& field);

/// A reference: it leaves `from` and enters `to` level, whichever way it has to go.
void drawReference(Scene& scene, const QPointF& from, const QPointF& to, const QPen& pen);
/// Ends a path with an arrow's head, which points to the right if `direction` is 1 and to the left if it is -1.
void drawReference(Scene& scene, const QPainterPath& path, qreal direction, const QPen& pen);
inline constexpr qreal referenceHeadLength = 7;

/// A small cross that takes an object out of a picture.
void drawDismiss(Scene& scene, const QRectF& rect, const ObjectKey& object, const QString& name);

} // namespace jvmscope
