#include "linker/AccessControl.h"

#include "classfile/Attributes.h"

#include <algorithm>
#include <fmt/format.h>

namespace jvmscope {
namespace {

bool reads(const Module& reader, const Module& target) {
    if (!reader.isNamed() || target.name == "java.base" || (!target.isNamed() && reader.readsAllUnnamed))
        return true;
    return std::ranges::find(reader.reads, &target) != reader.reads.end();
}

bool isExported(const Class& target, const Module& reader) {
    if (!target.module->isNamed() || target.module->isOpen)
        return true;
    const Package& package = target.loader->packages.at(target.packageName());
    return package.isExportedToAll || (package.isExportedToUnnamed && !reader.isNamed()) ||
           std::ranges::find(package.exportedTo, &reader) != package.exportedTo.end();
}

std::string moduleText(const Module& module) {
    return module.isNamed() ? fmt::format("module {}", module.name) : "unnamed module";
}

std::string homeText(const Class& type) {
    const Module& module = *type.module;
    const bool showsVersion = !module.version.empty() && !module.isFromImage;
    return fmt::format("{}{}{} of loader {}", moduleText(module), showsVersion ? "@" : "",
                       showsVersion ? module.version : "", type.loader->nameAndId);
}

Class* claimedHost(Linker& linker, Class& type) {
    const auto index = type.file && !type.isHidden ? nestHost(*type.file) : std::nullopt;
    if (!index)
        return nullptr;
    // JVMS 5.4.4: a class whose host cannot be loaded is its own.
    // A loader that fails is remembered at the entry, so this asks it only once.
    if (linker.rememberedFailure(type, *index))
        return nullptr;
    Class* host =
        linker.tryLoad(*type.loader, type.file->pool.className(*index),
                       {.trigger = Trigger::NestHost, .referrer = &type, .index = *index, .isOptional = true});
    if (!host || !host->file || !host->sharesPackageWith(type))
        return nullptr;
    const auto namesThis = [&](PoolIndex member) { return host->file->pool.className(member) == type.name; };
    return std::ranges::any_of(nestMembers(*host->file), namesThis) ? host : nullptr;
}

} // namespace

bool canAccessClass(const Class& referrer, const Class& target) {
    const Class& element = target.bottomType();
    if (referrer.provenance == Provenance::Jdk || element.isPrimitive() || referrer.sharesPackageWith(element))
        return true;
    if (!element.flags.isPublic())
        return false;
    return referrer.module == element.module ||
           (reads(*referrer.module, *element.module) && isExported(element, *referrer.module));
}

void checkClassAccess(const Class& referrer, const Class& target) {
    if (canAccessClass(referrer, target))
        return;
    const Class& element = target.bottomType();
    if (!element.flags.isPublic())
        throw JavaError{thrown::IllegalAccess,
                        fmt::format("failed to access class {} from class {} ({})", element.binaryName(),
                                    referrer.binaryName(), whereAre(element, referrer))};
    const std::string from = moduleText(*referrer.module);
    const std::string to = moduleText(*element.module);
    const std::string because =
        reads(*referrer.module, *element.module)
            ? fmt::format("{} does not export {} to {}", to, toBinaryName(element.packageName()), from)
            : fmt::format("{} does not read {}", from, to);
    throw JavaError{thrown::IllegalAccess, fmt::format("class {} (in {}) cannot access class {} (in {}) because {}",
                                                       referrer.binaryName(), from, element.binaryName(), to, because)};
}

bool canAccessMember(Linker& linker, Class& referrer, const Class& named, Class& owner, AccessFlags flags) {
    if (referrer.provenance == Provenance::Jdk || flags.isPublic() || &referrer == &owner)
        return true;
    if (flags.isPrivate())
        return &nestHostOf(linker, referrer) == &nestHostOf(linker, owner);
    if (referrer.sharesPackageWith(owner))
        return true;
    return flags.isProtected() && referrer.isSubtypeOf(owner) &&
           (flags.isStatic() || referrer.isSubtypeOf(named) || named.isSubtypeOf(referrer));
}

Class& nestHostOf(Linker& linker, Class& type) {
    if (!type.nestHost) {
        Class* host = claimedHost(linker, type);
        type.nestHost = host ? host : &type;
    }
    return *type.nestHost;
}

std::string whereIs(const Class& type) {
    return fmt::format("{} is in {}", type.binaryName(), homeText(type));
}

std::string whereAre(const Class& first, const Class& second) {
    if (first.module == second.module)
        return fmt::format("{} and {} are in {}", first.binaryName(), second.binaryName(), homeText(first));
    return whereIs(first) + "; " + whereIs(second);
}

} // namespace jvmscope
