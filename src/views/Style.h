#pragma once

#include <QString>

namespace jvmscope {

/// Gives the application the look of the shown theme, the same on every desktop.
void installStyle();

/// resources/style.qss with each length in "sp" scaled to pixels, and each colour in the shown theme.
QString styleSheetAt(qreal scale);

} // namespace jvmscope
