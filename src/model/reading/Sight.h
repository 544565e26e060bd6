#pragma once

#include "interpreter/Object.h"
#include "linker/Catalog.h"
#include "machine/Machine.h"
#include "model/Text.h"
#include "model/program/Program.h"
#include "model/snapshot/ShownValue.h"

#include <unordered_map>

namespace jvmscope {

/// What the readers of one snapshot look at. Looking never changes the machine.
class Sight {
public:
    Sight(const Program& opened, Catalog& offline, const Machine* running, const Focus& wanted);

    const Program& program;
    Catalog& catalog;
    const Machine* const machine; ///< Null, as is `vm`, without a main class.
    const Vm* const vm;
    const Focus& focus;

    /// Null unless the machine has loaded a class of that internal name. Of namesakes, it is that of the loader in
    /// focus, or else the oldest.
    const Class* inMachine(std::string_view name) const;
    /// The machine's class, or else the catalog's.
    Result<const Class*, Catalog::Refusal> loaded(std::string_view name) const;
    /// The same, with method tables.
    Result<const Class*, Catalog::Refusal> linked(std::string_view name) const;

    /// The thread that runs next, unless the program has ended.
    const Thread* thread() const { return vm && !vm->exitStatus ? vm->thread : nullptr; }
    /// The one in focus, if it is alive; else that one.
    const Thread* shownThread() const;
    bool isFolded(const Method& method) const { return !method.owner->isProgramClass && !focus.unfoldJdk; }

    ShownValue show(Address object) const;
    ShownValue show(BasicType type, Slot value) const;

private:
    std::unordered_map<std::string_view, const Class*> m_classes;
};

QString shortNameOf(const Class& type);
/// "Cat.speak()"
QString titleOf(const Method& method);
/// As Java writes a float or a double, with the fewest digits that tell it from its neighbours.
template <std::floating_point Real>
QString realText(Real value);
/// In quotes, and cut short if it is long.
QString inQuotes(const QString& text);

/// Why a class cannot be loaded, and what to do about it.
QString explainRefusal(const Program& program, const QString& className, const Catalog::Refusal& refusal);

} // namespace jvmscope
