#pragma once

#include "interpreter/Native.h"

#include <unordered_map>
#include <vector>

namespace jvmscope {

/// All the natives that the machine has. It never changes once it is made, so machines share it.
class NativeTable final : public NativeBinder {
public:
    static const NativeTable& instance();

    const Native* find(const Method& method) const override;

private:
    friend class NativeClass;

    struct Entry {
        std::string_view name;
        std::string_view parameters; ///< A letter for each that it takes, the receiver first.
        Native native;
        std::string_view replaces; ///< The descriptor of the method whose bytecode it stands in for.
    };

    NativeTable();

    std::unordered_map<std::string_view, std::vector<Entry>> m_classes;
};

} // namespace jvmscope
