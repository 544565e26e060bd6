#pragma once

#include "model/reading/Sight.h"

#include <vector>

namespace jvmscope {

/// What one of the JDK's collections holds. It is read from the fields, so no Java code runs.
struct Contents {
    static constexpr std::size_t mostEntries = 16;

    struct Entry {
        Address value{};
        std::optional<Address> key;
    };

    std::vector<Entry> entries; ///< The first ones.
    std::size_t size = 0;
    bool isMap = false;
};

/// Nothing for other objects, and for a collection whose constructor has not got far enough.
std::optional<Contents> contentsOf(const Object& object);

/// A string, a box, an array or a collection as a value: "[4, 7]", "{\"Ada\"=97}". Empty for other objects.
QString readingOf(const Sight& sight, Address address);
/// The same, but empty too where the object's name already says it all.
QString readingBeyondName(const Sight& sight, Address address);

} // namespace jvmscope
