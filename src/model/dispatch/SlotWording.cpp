#include "model/dispatch/SlotWording.h"

#include "model/Text.h"

namespace jvmscope {
namespace {

struct ReasonWording {
    QString word;
    QString sentence; ///< {method} and {class} are filled in.
};

ReasonWording wordingOf(SlotReason reason) {
    using enum SlotReason;
    switch (reason) {
    case Inherited: return {Text::tr("inherited"), Text::tr("{class} inherits {method}, and changes nothing here.")};
    case Override:
        return {Text::tr("override"),
                Text::tr("{method} overrides the method in this slot, so it replaces it and keeps its index.")};
    case New: return {Text::tr("new"), Text::tr("{method} overrides nothing, so it gets a new slot at the end.")};
    case SecondSlot:
        return {Text::tr("second slot"),
                Text::tr("{method} has replaced a slot, but a package-private method always starts one of its own "
                         "too: not all that override the older method may override this one.")};
    case Namesake:
        return {Text::tr("no override"),
                Text::tr("{method} cannot override its namesake, which is package-private in another package, so it "
                         "gets a new slot.")};
    case Bridge:
        return {Text::tr("bridge"), Text::tr("{method} is a bridge: the compiler wrote it with a supertype’s "
                                             "descriptor, and it only calls the real method.")};
    case Default:
        return {Text::tr("default"),
                Text::tr("Neither {class} nor a superclass declares this method, so the default {method} runs.")};
    case Miranda:
        return {Text::tr("miranda"), Text::tr("{class} does not implement {method}. A miranda slot keeps the place, "
                                              "so that all its subclasses use the same index.")};
    case Overpass:
        return {Text::tr("overpass"), Text::tr("{class} has no single body for this method of its interfaces, so the "
                                               "JVM made an overpass, {method}, which only throws.")};
    case Implements: return {Text::tr("implements"), Text::tr("{method} implements this method of the interface.")};
    case Unselectable:
        return {Text::tr("throws"), Text::tr("{class} has no public method with a body for this entry, so a call "
                                             "through it throws an error.")};
    case Static: return {Text::tr("static"), Text::tr("{method} has no slot: a static method has no receiver.")};
    case Private:
        return {Text::tr("private"), Text::tr("{method} has no slot: nothing can override a private method.")};
    case Constructor:
        return {Text::tr("constructor"), Text::tr("{method} has no slot: a constructor is always named exactly.")};
    case Final:
        return {Text::tr("final"), Text::tr("{method} has no slot: it is final, and overrides nothing itself.")};
    case FinalClass:
        return {Text::tr("final class"),
                Text::tr("{method} has no slot: {class} is final, and the method overrides nothing.")};
    case ItableOnly: break;
    }
    return {Text::tr("itable"), Text::tr("{method} has no vtable slot here: an interface’s methods are in itables.")};
}

} // namespace

QString labelOf(const TableCell& cell) {
    return cell.owner.isEmpty() ? Text::tr("none") : shortName(cell.owner) + '.' + cell.name;
}

QString wordFor(SlotReason reason) {
    return wordingOf(reason).word;
}

QString explainCell(const TableCell& cell, const QString& className) {
    const QString sentence = wordingOf(cell.reason)
                                 .sentence.replace("{class}", shortName(className))
                                 .replace("{method}", labelOf(cell) + cell.parameters);
    const bool saysSo = cell.reason == SlotReason::Miranda || cell.reason == SlotReason::Overpass;
    return cell.isAbstract && !saysSo ? sentence + ' ' + Text::tr("It has no body.") : sentence;
}

} // namespace jvmscope
