#pragma once

#include "diagrams/Scene.h"

namespace jvmscope {

/// A scene at its place on a page.
struct Layer {
    Scene scene;
    QPointF corner;
    qreal scale = 1;
};

/// All that a format has to write. Lengths are pixels at 96 to the inch.
struct Page {
    static constexpr int dotsPerInch = 96;

    QString title;
    QSize size;
    Theme theme = Theme::Light;
    Layer frame; ///< Title, caption and legend.
    Layer body;

    void draw(Canvas& canvas) const;
};

} // namespace jvmscope
