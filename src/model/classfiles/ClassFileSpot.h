#pragma once

#include "model/classfiles/MethodListing.h"

namespace jvmscope {

struct Launch;

/// A place in a class file, for the pictures of its bytes and its code.
struct ClassFileSpot {
    std::shared_ptr<const ClassFilePage> page;
    ItemId item{};
    std::shared_ptr<const MethodListing> listing; ///< Of the last method that was visited. Null if the file has none.

    /// At the file's fault or else its start, with its likeliest method.
    static ClassFileSpot opening(SharedBytes bytes, VersionLimits limits);
    /// An item that the file does not have means its opening.
    void moveTo(ItemId wanted);
};

/// For the command line: in a class of the launch's target or JDK, the method of that name, or else the first item that
/// holds the text. A target that is a class file or an archive needs no JDK.
Result<ClassFileSpot> findClassFileSpot(const Launch& launch, QString className, const QString& item);

} // namespace jvmscope
