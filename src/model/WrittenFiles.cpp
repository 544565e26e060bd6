#include "model/WrittenFiles.h"

#include "interpreter/Vm.h"
#include "machine/Machine.h"
#include "model/Text.h"
#include "natives/host/Overlay.h"

namespace jvmscope {
namespace {

/// Booting has made it, so asking for it changes nothing.
const Overlay& overlayOf(const Machine& machine) {
    return const_cast<Vm&>(machine.vm()).state<Overlay>();
}

} // namespace

QStringList describeWrittenFiles(const Machine& machine) {
    const QStringList forms{Text::tr("new: %1"), Text::tr("changed: %1"), Text::tr("removed: %1")};
    QStringList lines;
    for (const OverlayWrite& write : overlayOf(machine).writes())
        lines << forms.at(raw(write.kind)).arg(toText(write.path));
    return lines;
}

Result<void> keepWrittenFiles(const Machine& machine) {
    return overlayOf(machine).keep();
}

} // namespace jvmscope
