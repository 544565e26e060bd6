#pragma once

#include "base/Event.h"

#include <QStringList>
#include <optional>
#include <vector>

namespace jvmscope {

/// Names an object across steps: by its number in the program heap, where it moves, and by its address elsewhere.
struct ObjectKey {
    ObjectNumber number{};
    Address address{};
    ClassId type{}; ///< With an address: a check that it still leads to the same thing.

    friend bool operator==(const ObjectKey&, const ObjectKey&) = default;
};

/// A row of the method tables.
struct SlotKey {
    QString interface; ///< Empty for the vtable.
    std::size_t index = 0;

    friend bool operator==(const SlotKey&, const SlotKey&) = default;
};

/// What the user points at. A slot, an object and an event each bring their class along.
struct Subject {
    QString className;
    std::optional<SlotKey> slot;
    std::optional<ObjectKey> object;
    std::optional<std::size_t> event; ///< An index into the machine's log.
    QString seenAs;                   ///< The static type through which the object is looked at.
    std::optional<LoaderId> loader;   ///< Only where several have defined a class of that name.

    friend bool operator==(const Subject&, const Subject&) = default;
};

/// What the user has asked to see. It decides which details a snapshot holds.
struct Focus {
    QString className;
    std::optional<ObjectKey> object;
    /// Without one, the inspector shows the object above, else the newest instance of the class, else its layout.
    std::optional<ObjectKey> inspected;
    std::optional<std::size_t> frame; ///< From the bottom of the stack. Without one, the innermost that is shown.
    std::optional<SlotKey> slot;      ///< Of the class. Its method's code is shown in place of the frame's.
    bool unfoldJdk = false;
    std::optional<ThreadId> thread; ///< Whose stack and code are shown. Without one, the thread that runs next.
    std::vector<ObjectKey> kept;    ///< Dropped on the inspector before `inspected`, the latest first.
    std::vector<ObjectKey> grown;   ///< Opened in the object graph.
    QString seenAs;                 ///< The static type through which the object is looked at.
    QStringList columns; ///< The classes of the grid and the class diagram. Without any, they follow the selection.
    QString search;      ///< The hierarchy also lists the JDK's classes that have this in their names.
    bool skipsReceivers = false;    ///< Those of call sites, of which there may be thousands.
    std::optional<LoaderId> loader; ///< A name that several classes have means this one's.

    /// What is kept when another program is opened.
    Focus settings() const { return {.unfoldJdk = unfoldJdk, .search = search, .skipsReceivers = skipsReceivers}; }

    friend bool operator==(const Focus&, const Focus&) = default;
};

} // namespace jvmscope
