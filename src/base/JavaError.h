#pragma once

#include "base/Types.h"

#include <optional>
#include <string>
#include <string_view>

namespace jvmscope {

/// Abandons the current instruction or native method. The interpreter catches it and raises a Java throwable of this
/// class there; it never leaves the machine.
struct JavaError {
    std::string_view className;         ///< In internal form; a literal.
    std::optional<std::string> message; ///< UTF-8, modified or not.
    Address cause = Address::Null;
    std::string plainWords; ///< For the user, where the message is HotSpot's and says less.

    std::string_view reason() const { return plainWords.empty() && message ? *message : plainWords; }
};

/// The throwables that the machine itself raises.
namespace thrown {
inline constexpr std::string_view AbstractMethod = "java/lang/AbstractMethodError";
inline constexpr std::string_view Arithmetic = "java/lang/ArithmeticException";
inline constexpr std::string_view ArrayIndex = "java/lang/ArrayIndexOutOfBoundsException";
inline constexpr std::string_view ArrayStore = "java/lang/ArrayStoreException";
inline constexpr std::string_view BootstrapMethod = "java/lang/BootstrapMethodError";
inline constexpr std::string_view ClassCast = "java/lang/ClassCastException";
inline constexpr std::string_view ClassCircularity = "java/lang/ClassCircularityError";
inline constexpr std::string_view ClassFormat = "java/lang/ClassFormatError";
inline constexpr std::string_view ClassNotFound = "java/lang/ClassNotFoundException";
inline constexpr std::string_view CloneNotSupported = "java/lang/CloneNotSupportedException";
inline constexpr std::string_view FileNotFound = "java/io/FileNotFoundException";
inline constexpr std::string_view IllegalAccess = "java/lang/IllegalAccessError";
inline constexpr std::string_view IllegalArgument = "java/lang/IllegalArgumentException";
inline constexpr std::string_view IllegalMonitorState = "java/lang/IllegalMonitorStateException";
inline constexpr std::string_view IncompatibleClassChange = "java/lang/IncompatibleClassChangeError";
inline constexpr std::string_view IndexOutOfBounds = "java/lang/IndexOutOfBoundsException";
inline constexpr std::string_view InInitializer = "java/lang/ExceptionInInitializerError";
inline constexpr std::string_view Instantiation = "java/lang/InstantiationError";
inline constexpr std::string_view InstantiationException = "java/lang/InstantiationException";
inline constexpr std::string_view Internal = "java/lang/InternalError";
inline constexpr std::string_view Interrupted = "java/lang/InterruptedException";
inline constexpr std::string_view InvocationTarget = "java/lang/reflect/InvocationTargetException";
inline constexpr std::string_view Io = "java/io/IOException";
inline constexpr std::string_view Linkage = "java/lang/LinkageError";
inline constexpr std::string_view NegativeArraySize = "java/lang/NegativeArraySizeException";
inline constexpr std::string_view NoClassDefFound = "java/lang/NoClassDefFoundError";
inline constexpr std::string_view NoSuchField = "java/lang/NoSuchFieldError";
inline constexpr std::string_view NoSuchMethod = "java/lang/NoSuchMethodError";
inline constexpr std::string_view NullPointer = "java/lang/NullPointerException";
inline constexpr std::string_view OutOfMemory = "java/lang/OutOfMemoryError";
inline constexpr std::string_view Security = "java/lang/SecurityException";
inline constexpr std::string_view StackOverflow = "java/lang/StackOverflowError";
inline constexpr std::string_view UnsatisfiedLink = "java/lang/UnsatisfiedLinkError";
inline constexpr std::string_view UnsupportedOperation = "java/lang/UnsupportedOperationException";
inline constexpr std::string_view Verify = "java/lang/VerifyError";
} // namespace thrown

} // namespace jvmscope
