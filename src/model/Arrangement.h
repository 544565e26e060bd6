#pragma once

#include "base/Result.h"

#include <QStringList>
#include <vector>

namespace jvmscope {

/// A panel, or parts that share a space. Rows and columns alternate, starting with parts one above the other.
struct Arrangement {
    int weight = 1;
    QString panel;
    std::vector<Arrangement> parts;
    QStringList tabs; ///< Panels that take turns in this place.
};

/// The notation of lessons and scenes: "(code*2 / console) | methods". | puts parts side by side and binds tighter
/// than /, which stacks them. *N is a part's share.
Result<Arrangement> parseArrangement(const QString& text);
QString notationOf(const Arrangement& arrangement);
QStringList panelsOf(const Arrangement& arrangement);

} // namespace jvmscope
