#pragma once

#include "linker/Class.h"
#include "model/Text.h"

#include <QJsonObject>

namespace jvmscope {

/// A class that a user has asked about.
struct ReportSubject {
    const Class& type;
    const Profile& profile;
    QString name;             ///< As it was asked for.
    std::uint32_t length = 0; ///< Of an array.
};

/// The owner, name and descriptor of a field or a method.
template <typename Member>
QJsonObject memberJson(const Member& member) {
    return {{"owner", javaName(member.owner->name)},
            {"name", fromClassFile(member.name)},
            {"descriptor", fromClassFile(member.descriptor)}};
}

QJsonObject layoutJson(const ReportSubject& subject);
QString layoutText(const ReportSubject& subject);

// These two need a linked class.
QJsonObject methodsJson(const ReportSubject& subject);
QString methodsText(const ReportSubject& subject);

} // namespace jvmscope
