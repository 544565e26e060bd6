#pragma once

#include "diagrams/dispatch/DispatchDiagrams.h"

namespace jvmscope::parts {

// What the diagrams of inheritance and dispatch have in common.

inline constexpr qreal margin = 12;

enum class Emphasis : std::uint8_t { Plain, Lit, Dimmed };

/// A box in a class's colour, with a text at the left and, where there is room, a remark at the right.
void chip(Scene& scene, const QRectF& rect, const QColor& colour, const QString& text, const QString& remark = {},
          Emphasis emphasis = Emphasis::Plain);
qreal chipWidth(const QString& text, const QString& remark = {});
/// A field with its value.
void fieldChip(Scene& scene, const Snapshot& snapshot, const QRectF& rect, const SeenField& field,
               const QString& label);

void heading(Scene& scene, const QRectF& rect, const QString& text);
/// A few words that act when they are clicked. Gives their rectangle.
QRectF link(Scene& scene, const QPointF& corner, const QString& text, Target target);
/// A sentence across the top. Gives the y below it.
qreal caption(Scene& scene, qreal width, const QString& text);

/// The stage that the viewpoint has chosen, or else the last.
std::size_t stageOf(const Viewpoint& viewpoint, std::size_t count);
/// The sentence of a stage, with buttons that step through the stages. It stays in sight while the rest scrolls, so
/// draw it last, and leave `stepperHeight` for it.
void stepper(Scene& scene, const Viewpoint& viewpoint, std::size_t count, const QString& sentence);
inline constexpr qreal stepperHeight = 44;

/// A curve that leaves and arrives horizontally.
void connector(Scene& scene, const QPointF& from, const QPointF& to, const QColor& colour);

/// Rows from `first` on: either one that is shown, or a run that is folded into one line.
struct RowRun {
    std::size_t first = 0;
    std::size_t count = 1;
};

/// Folds each run of more than two rows that are not wanted.
std::vector<RowRun> foldRows(const std::vector<bool>& wanted);

} // namespace jvmscope::parts
