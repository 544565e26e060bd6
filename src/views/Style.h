#pragma once

#include <QString>

namespace jvmscope {

/// Gives the application one look on every desktop, since the diagrams' colours are made for a light ground.
void installStyle();

/// resources/style.qss with each length in "sp" scaled to pixels.
QString styleSheetAt(qreal scale);

} // namespace jvmscope
