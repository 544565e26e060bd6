#include "app/classes/ClassReports.h"
#include "app/classes/TextTable.h"

#include <QJsonArray>

namespace jvmscope {
namespace {

/// Calls the function with the interface's method and the selected one, which may be null, in the order of the slots.
template <typename Function>
void forEachItableEntry(const Itable& itable, const Function& function) {
    for (const std::span<Method> methods : {itable.interface->methods, itable.interface->overpasses}) {
        for (const Method& wanted : methods) {
            if (wanted.itableSlot)
                function(wanted, itable.methods[raw(*wanted.itableSlot)]);
        }
    }
}

bool isMiranda(const Method& method, const Class& type) {
    return method.owner->isInterface() && method.flags.isAbstract() && !type.isInterface();
}

QString signatureText(const Method& method) {
    return fromClassFile(readableMethod({}, method.name, method.descriptor, Packages::Hidden));
}

QString slotOrigin(const Class& type, std::size_t slot) {
    const Method& method = *type.vtable[slot];
    const Method* before = type.super && slot < type.super->vtable.size() ? type.super->vtable[slot] : nullptr;
    QStringList notes;
    if (before == &method)
        notes << Text::tr("inherited");
    else
        notes << (before ? Text::tr("overrides %1").arg(shortName(javaName(before->owner->name))) : Text::tr("new"));

    if (method.isOverpass())
        notes << (method.isConflict ? Text::tr("throws: defaults conflict") : Text::tr("throws: not implemented"));
    else if (isMiranda(method, type))
        notes << Text::tr("miranda");
    else if (method.flags.isAbstract())
        notes << Text::tr("abstract");
    else if (method.owner->isInterface())
        notes << Text::tr("default");
    else if (method.flags.has(Access::Bridge))
        notes << Text::tr("bridge");
    if (method.flags.isPackagePrivate())
        notes << Text::tr("package-private");
    return notes.join(", ");
}

QString vtableText(const Class& type) {
    QList<QStringList> rows{{Text::tr("Slot"), Text::tr("Method"), Text::tr("Owner"), Text::tr("Why")}};
    for (std::size_t slot = 0; slot < type.vtable.size(); ++slot) {
        const Method& method = *type.vtable[slot];
        rows << QStringList{digits(slot), signatureText(method), javaName(method.owner->name), slotOrigin(type, slot)};
    }
    return formatTextTable(rows, 1);
}

QString itableText(const Itable& itable) {
    QList<QStringList> rows{{Text::tr("Slot"), Text::tr("Method"), Text::tr("Owner")}};
    forEachItableEntry(itable, [&](const Method& wanted, const Method* selected) {
        rows << QStringList{digits(*wanted.itableSlot), signatureText(wanted),
                            selected ? javaName(selected->owner->name) : Text::tr("(none)")};
    });
    return formatTextTable(rows, 1);
}

} // namespace

QJsonObject methodsJson(const ReportSubject& subject) {
    QJsonArray vtable;
    for (const Method* method : subject.type.vtable) {
        QJsonObject entry = memberJson(*method);
        if (method->isOverpass())
            entry["overpass"] = true;
        if (isMiranda(*method, subject.type))
            entry["miranda"] = true;
        vtable << entry;
    }
    QJsonObject itables;
    for (const Itable& itable : subject.type.itables) {
        QJsonArray entries;
        forEachItableEntry(itable, [&](const Method& wanted, const Method* selected) {
            QJsonObject entry = memberJson(selected ? *selected : wanted);
            if (!selected)
                entry["owner"] = QJsonValue::Null;
            entries << entry;
        });
        if (!entries.isEmpty())
            itables[javaName(itable.interface->name)] = entries;
    }
    return {{"vtable", vtable}, {"itables", itables}};
}

QString methodsText(const ReportSubject& subject) {
    const QString name = printable(subject.name);
    QString text = Text::tr("%1: vtable").arg(name) + '\n' + vtableText(subject.type);
    for (const Itable& itable : subject.type.itables) {
        if (!itable.methods.empty())
            text += Text::tr("%1: itable for %2").arg(name, printable(javaName(itable.interface->name))) + '\n' +
                    itableText(itable);
    }
    return text;
}

} // namespace jvmscope
