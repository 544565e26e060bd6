#pragma once

#include <memory_resource>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace jvmscope {

struct Class;
struct Loader;

/// JVMS 5.3.4. Where classes of two loaders share a member, both loaders must mean the same class by each name in its
/// descriptor. Nothing is loaded to find that out: the promise is kept here, and checked when a loader answers.
class LoaderConstraints {
public:
    explicit LoaderConstraints(std::pmr::memory_resource* memory) : m_groups(memory) {}

    /// `use` ends the sentence "when ...". Throws LinkageError if the two already disagree.
    void impose(const Class& first, const Class& second, std::string_view descriptor, std::string_view use,
                std::string_view member);
    /// For each method of a class with tables that overrides or implements one of another loader. JVMS 5.4.2.
    void imposeOnOverrides(const Class& type);
    /// Throws LinkageError unless `loader` may know `type` by its name.
    void check(const Loader& loader, const Class& type) const;

private:
    /// Loaders that must agree on one name.
    using Group = std::pmr::vector<const Loader*>;

    bool join(std::string_view name, const Loader& first, const Loader& second);

    std::pmr::unordered_map<std::string_view, std::pmr::vector<Group>> m_groups;
};

} // namespace jvmscope
