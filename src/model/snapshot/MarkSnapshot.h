#pragma once

#include "model/snapshot/ObjectSnapshot.h"

#include <QStringList>

namespace jvmscope {

/// A mark word at one moment, or a form that it can take.
struct MarkForm {
    QString state;
    std::vector<MarkBits> fields; ///< From the highest bit.
};

struct MarkMoment {
    Step step{}; ///< The first at which it can be seen.
    QString cause;
    MarkForm form;
};

/// What the inspected object's mark word leads to, and has been.
struct MarkSnapshot {
    QString state;
    QString lockTitle; ///< "Monitor", "Lock record". Empty while there is nothing to tell.
    std::vector<std::pair<QString, QString>> lockFacts;
    std::vector<MarkMoment> history;
    QString historyRemark;
    std::vector<MarkForm> forms; ///< All that the profile has.
};

} // namespace jvmscope
