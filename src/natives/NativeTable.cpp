#include "natives/NativeTable.h"

#include "linker/Loader.h"
#include "natives/Binding.h"

namespace jvmscope {

#define NATIVES(name) void bind##name(NativeTable& table);
#include "natives/Natives.def"
#undef NATIVES

namespace {

std::string parameterLetters(const Method& method) {
    std::string letters = method.flags.isStatic() ? "" : "L";
    forEachParameter(method.descriptor, [&](std::string_view parameter) {
        const char letter = raw(basicTypeOf(parameter));
        letters += std::string_view("ZBCS").find(letter) == std::string_view::npos ? letter : 'I';
    });
    return letters;
}

} // namespace

NativeTable::NativeTable() {
#define NATIVES(name) bind##name(*this);
#include "natives/Natives.def"
#undef NATIVES
}

const NativeTable& NativeTable::instance() {
    static const NativeTable table;
    return table;
}

const Native* NativeTable::find(const Method& method) const {
    static constexpr Native setUpJni{[](Vm&, const Slot*) { return Slot{}; }, Native::Kind::Leaf};
    if (!method.owner->isTrusted())
        return nullptr;
    const auto fits = [&](const Entry& entry) {
        if (!entry.replaces.empty())
            return entry.replaces == method.descriptor;
        return method.flags.isNative() && parameterLetters(method).starts_with(entry.parameters);
    };
    const Entry* best = nullptr;
    if (const auto entries = m_classes.find(method.owner->name); entries != m_classes.end()) {
        for (const Entry& entry : entries->second)
            if (entry.name == method.name && fits(entry) &&
                (!best || entry.parameters.size() > best->parameters.size()))
                best = &entry;
    }
    if (best)
        return &best->native;
    const bool onlySetsUpJni = method.name == "registerNatives" || method.name == "initIDs";
    return method.flags.isNative() && onlySetsUpJni ? &setUpJni : nullptr;
}

void NativeClass::add(Names names, std::string_view parameters, Native native) {
    auto& entries = m_table.m_classes[m_className];
    for (const std::string_view name : names)
        entries.push_back({name, parameters, native});
}

void NativeClass::addReplacement(std::string_view name, std::string_view descriptor, Native native) {
    m_table.m_classes[m_className].push_back({name, {}, native, descriptor});
}

void NativeClass::doNothing(Names names) {
    leaf(names, [](Vm&) {});
}

} // namespace jvmscope
