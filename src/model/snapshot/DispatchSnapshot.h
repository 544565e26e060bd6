#pragma once

#include "model/snapshot/ShownValue.h"
#include "model/snapshot/TablesSnapshot.h"

namespace jvmscope {

/// One stop on the way from an invoke to its target.
struct CallStation {
    enum class State : std::uint8_t { Passed, Skipped, Failed };

    struct Row {
        QString key;
        QString text;
        QString owner;        ///< The class whose colour it has.
        bool isTaken = false; ///< The way leads through it.
    };

    QString role; ///< "Receiver".
    QString title;
    Subject subject;
    std::vector<Row> rows;
    QString explanation;
    State state = State::Passed;
};

struct SearchedClass {
    QString name;
    std::size_t compared = 0;
    bool isFound = false;
};

struct SeenReceiver {
    QString className;
    std::size_t calls = 0;
    Step lastCall{};
};

struct CallSiteSummary {
    QString place; ///< "Zoo.java:11".
    QString method;
    std::vector<SeenReceiver> receivers; ///< In the order of their first calls.
};

struct CallSnapshot {
    QString instruction; ///< "invokevirtual #16". Empty, as are the stations, away from an invoke.
    std::vector<CallStation> stations;
    std::vector<SearchedClass> search; ///< What a machine without tables would do.
    QString tableCost;
    /// At a call through a table, its own site. Away from an invoke, those that have run.
    std::vector<CallSiteSummary> sites;
};

/// A field of one object.
struct SeenField {
    QString owner;
    QString name;
    std::uint32_t offset = 0;
    ShownValue value;
    bool isAccessed = false; ///< By the next instruction.
    QString whyUnnamed;      ///< Empty if the static type can name it.
};

/// One object, as a reference of some type sees it.
struct StaticTypeSnapshot {
    struct Slot {
        std::size_t index = 0;
        TableCell method;
        bool isNamed = false;
        bool isCalled = false;
    };

    ShownValue object;
    QString type;
    QStringList supertypes; ///< Every type that a variable holding it could have.
    std::vector<SeenField> fields;
    std::vector<Slot> vtable;
    QString explanation;
};

/// An object whose constructors are running.
struct ConstructionSnapshot {
    enum class Progress : std::uint8_t { NotCalled, BeforeSuper, AwaitsSuper, Running, Done };

    struct Layer {
        QString className;
        QString constructor; ///< "Circle(int)", while it has a frame.
        Progress progress{};
        std::vector<SeenField> fields;
        QString earlyMethod; ///< An override of this class that runs before its constructor has done its work.
    };

    ShownValue object;
    QString size;
    std::vector<Layer> layers; ///< From Object down.
    QString explanation;
};

struct ClassMember {
    enum class Relation : std::uint8_t { Declared, Overriding, Hiding, Inherited, PrivateAbove };

    QString text; ///< "int legs", "speak()".
    QString owner;
    Relation relation{};
    QString other; ///< The class whose member it overrides or hides.
};

struct ClassBox {
    QString name;
    QString superName;
    QStringList interfaces;
    bool isInterface = false;
    bool isAbstract = false;
    std::vector<ClassMember> members;
};

struct DispatchSnapshot {
    BuildingSnapshot building;
    CallSnapshot call;
    StaticTypeSnapshot staticType;
    ConstructionSnapshot construction;
    std::vector<ClassBox> classes; ///< Each after its supertypes.
};

} // namespace jvmscope
