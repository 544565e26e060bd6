#include "app/classes/ClassReports.h"
#include "app/classes/TextTable.h"
#include "model/reading/objects/ObjectReaders.h"

#include <QJsonArray>
#include <algorithm>

namespace jvmscope {
namespace {

std::vector<const Field*> instanceFieldsByOffset(const Class& type) {
    std::vector<const Field*> fields;
    for (const Class* owner = &type; owner; owner = owner->super) {
        for (const Field& field : owner->fields) {
            if (!field.flags.isStatic())
                fields.push_back(&field);
        }
    }
    std::ranges::sort(fields, {}, &Field::offset);
    return fields;
}

/// An object from its first byte to its last, with the bytes that nothing uses.
class LayoutTable {
public:
    void add(std::uint64_t offset, std::uint64_t size, const QStringList& words) {
        skipTo(offset, Text::tr("(gap)"));
        m_rows << QStringList{digits(offset), digits(size)} + words;
        m_end = offset + size;
    }

    QString finish(std::uint64_t objectSize) {
        skipTo(objectSize, Text::tr("(padding)"));
        return formatTextTable(m_rows, 2);
    }

private:
    void skipTo(std::uint64_t offset, const QString& label) {
        if (offset > m_end)
            m_rows << QStringList{digits(m_end), digits(offset - m_end), {}, label};
    }

    QList<QStringList> m_rows{
        {Text::tr("Offset"), Text::tr("Size"), Text::tr("Type"), Text::tr("Holds"), Text::tr("Why here")}};
    std::uint64_t m_end = 0;
};

void addHeaderRows(LayoutTable& table, const Profile& profile) {
    if (profile.hasClassInMark()) {
        table.add(0, profile.markSize, {{}, Text::tr("(mark word, with the class)")});
        return;
    }
    table.add(0, profile.markSize, {{}, Text::tr("(mark word)")});
    table.add(profile.classOffset, referenceSize, {{}, Text::tr("(class pointer)")});
}

void addArrayRows(LayoutTable& table, const ReportSubject& subject) {
    const Class& type = subject.type;
    table.add(subject.profile.lengthOffset(), sizeof(std::int32_t), {"int", Text::tr("(length)")});
    if (subject.length != 0) {
        table.add(
            type.elementsOffset, std::uint64_t{subject.length} * type.elementSize,
            {typeName(type.name.substr(1)), Text::tr("(elements: %1 x %2)").arg(subject.length).arg(type.elementSize)});
    }
}

} // namespace

QJsonObject layoutJson(const ReportSubject& subject) {
    const Class& type = subject.type;
    QJsonArray fields;
    for (const Field* field : instanceFieldsByOffset(type)) {
        QJsonObject entry = memberJson(*field);
        entry["offset"] = qint64{raw(field->offset)};
        if (!field->info)
            entry["injected"] = true;
        fields << entry;
    }
    QJsonObject answer{{"size", static_cast<qint64>(type.objectSize(subject.length))}, {"fields", fields}};
    if (type.isArray()) {
        answer["length"] = qint64{subject.length};
        answer["elementOffset"] = type.elementsOffset;
        answer["elementSize"] = type.elementSize;
    }
    return answer;
}

QString layoutText(const ReportSubject& subject) {
    LayoutTable table;
    addHeaderRows(table, subject.profile);
    if (subject.type.isArray())
        addArrayRows(table, subject);
    for (const Field* field : instanceFieldsByOffset(subject.type)) {
        const QString name = shortName(javaName(field->owner->name)) + '.' + fromClassFile(field->name);
        table.add(raw(field->offset), sizeOf(field->type),
                  {typeName(field->descriptor), field->info ? name : Text::tr("%1 (added by the VM)").arg(name),
                   ruleText(field->rule)});
    }
    const std::uint64_t size = subject.type.objectSize(subject.length);
    const QString title =
        Text::tr("%1: %2 bytes on %3").arg(printable(subject.name), digits(size), toText(subject.profile.name));
    return title + '\n' + table.finish(size);
}

} // namespace jvmscope
