#include "diagrams/export/Page.h"

#include "diagrams/Canvas.h"

namespace jvmscope {

void Page::draw(Canvas& canvas) const {
    canvas.box(QRectF({}, size), 0, theme::adapt(theme::paper, theme), Qt::NoPen);
    for (const Layer* layer : {&body, &frame}) {
        canvas.beginLayer(layer->corner, layer->scale);
        layer->scene.draw(canvas, theme);
        canvas.endLayer();
    }
}

} // namespace jvmscope
