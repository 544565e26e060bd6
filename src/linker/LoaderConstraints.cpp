#include "linker/LoaderConstraints.h"

#include "base/JavaError.h"
#include "linker/AccessControl.h"

#include <algorithm>
#include <fmt/format.h>

namespace jvmscope {
namespace {

/// Without the dimensions of arrays. Only the JDK can define a class under java/, so no two loaders differ on those.
std::vector<std::string_view> constrainedNames(std::string_view descriptor) {
    std::vector<std::string_view> names;
    for (std::size_t start = 0; (start = descriptor.find('L', start)) != std::string_view::npos;) {
        const std::size_t end = descriptor.find(';', start);
        if (const std::string_view name = descriptor.substr(start + 1, end - start - 1); !name.starts_with("java/"))
            names.push_back(name);
        start = end;
    }
    return names;
}

const Class* agreedClass(std::span<const Loader* const> group, std::string_view name) {
    for (const Loader* loader : group)
        if (const Class* known = loader->find(name))
            return known;
    return nullptr;
}

template <typename Groups>
auto groupWith(Groups& groups, const Loader& loader) {
    return std::ranges::find_if(groups, [&](const auto& group) { return std::ranges::count(group, &loader) > 0; });
}

} // namespace

void LoaderConstraints::impose(const Class& first, const Class& second, std::string_view descriptor,
                               std::string_view use, std::string_view member) {
    if (first.loader == second.loader || (first.isTrusted() && second.isTrusted()))
        return;
    for (const std::string_view name : constrainedNames(descriptor))
        if (!join(name, *first.loader, *second.loader))
            throw JavaError{thrown::Linkage,
                            fmt::format("loader constraint violation: when {} {}.{}, the class loader {} of {} and the "
                                        "class loader {} of {} have different Class objects for the type {} ({})",
                                        use, second.binaryName(), member, first.loader->nameAndId, first.binaryName(),
                                        second.loader->nameAndId, second.binaryName(), toBinaryName(name),
                                        whereAre(first, second))};
}

void LoaderConstraints::imposeOnOverrides(const Class& type) {
    if (type.isTrusted() || type.isInterface())
        return;
    const auto agree = [this](const Method* selected, const Method& overridden) {
        if (selected && !selected->isOverpass())
            impose(*selected->owner, *overridden.owner, overridden.descriptor, "selecting a method for",
                   overridden.name);
    };
    for (std::size_t slot = 0; slot < type.super->vtable.size(); ++slot)
        agree(type.vtable[slot], *type.super->vtable[slot]);
    for (const Itable& itable : type.itables)
        for (const Method& method : itable.interface->methods)
            if (method.itableSlot)
                agree(itable.methods[raw(*method.itableSlot)], method);
}

void LoaderConstraints::check(const Loader& loader, const Class& type) const {
    const auto groups = m_groups.find(type.name);
    if (groups == m_groups.end())
        return;
    const auto group = groupWith(groups->second, loader);
    const Class* agreed = group == groups->second.end() ? nullptr : agreedClass(*group, type.name);
    if (agreed && agreed != &type)
        throw JavaError{thrown::Linkage,
                        fmt::format("loader constraint violation: loader {} wants to load {} {}. A different {} with "
                                    "the same name was previously loaded by {}. ({})",
                                    loader.nameAndId, type.isInterface() ? "interface" : "class", type.binaryName(),
                                    agreed->isInterface() ? "interface" : "class", agreed->loader->nameAndId,
                                    whereIs(*agreed))};
}

bool LoaderConstraints::join(std::string_view name, const Loader& first, const Loader& second) {
    std::pmr::vector<Group>& groups = m_groups[name];
    for (const Loader* loader : {&first, &second})
        if (groupWith(groups, *loader) == groups.end())
            groups.emplace_back().push_back(loader);
    const auto kept = groupWith(groups, first);
    const auto merged = groupWith(groups, second);
    if (kept == merged)
        return true;
    const Class* one = agreedClass(*kept, name);
    const Class* other = agreedClass(*merged, name);
    if (one && other && one != other)
        return false;
    kept->insert(kept->end(), merged->begin(), merged->end());
    groups.erase(merged);
    return true;
}

} // namespace jvmscope
