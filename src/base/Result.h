#pragma once

#include <string>
#include <tl/expected.hpp>

namespace jvmscope {

/// A failure in words for the user: the cause and, where there is one, the remedy.
struct Error {
    std::string message;
};

template <typename T, typename E = Error>
using Result = tl::expected<T, E>;

inline tl::unexpected<Error> failure(std::string message) {
    return tl::unexpected(Error{std::move(message)});
}

} // namespace jvmscope
