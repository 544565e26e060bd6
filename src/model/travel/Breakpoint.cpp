#include "model/travel/Breakpoint.h"

#include "model/Text.h"

#include <QRegularExpression>

namespace jvmscope {

Result<Breakpoint> Breakpoint::parse(Kind kind, const QString& text) {
    static const std::array<QRegularExpression, 3> forms{
        QRegularExpression("^(?<name>.+):(?<number>[0-9]{1,5})$"),
        QRegularExpression("^(?<name>.+)\\.(?<member>[^.:]+):(?<number>[0-9]{1,5})$"),
        QRegularExpression("^(?<name>.+)\\.(?<member>[^.]+)$")};
    if (kind > Kind::FieldWrite)
        return Breakpoint{kind, kind == Kind::Collection ? QString() : text.trimmed()};
    const QRegularExpressionMatch match = forms.at(raw(kind)).match(text.trimmed());
    if (!match.hasMatch())
        return refusal(Text::tr("Write it as %1.").arg(breakpointForms().at(raw(kind)).hint));
    return Breakpoint{kind, match.captured("name"), match.captured("member"), {}, match.captured("number").toUInt()};
}

bool Breakpoint::coincidesWith(const Breakpoint& other) const {
    return std::tie(kind, name, member, number) == std::tie(other.kind, other.name, other.member, other.number) &&
           (descriptor == other.descriptor || descriptor.isEmpty() || other.descriptor.isEmpty());
}

QString Breakpoint::text() const {
    const auto type = [this](const QString& any) { return name.isEmpty() ? any : shortName(name); };
    switch (kind) {
    case Kind::Line: return Text::tr("%1, line %2").arg(name, digits(number));
    case Kind::Bytecode: return Text::tr("%1.%2, pc %3").arg(shortName(name), member, digits(number));
    case Kind::FieldWrite: return Text::tr("%1.%2 is written").arg(shortName(name), member);
    case Kind::Load: return Text::tr("%1 is loaded").arg(type(Text::tr("Any class of the program")));
    case Kind::Initialization: return Text::tr("%1 is initialized").arg(type(Text::tr("Any class of the program")));
    case Kind::Allocation: return Text::tr("Any %1 is allocated").arg(type(Text::tr("object")));
    case Kind::Collection: return Text::tr("Garbage is collected");
    case Kind::Exception: return Text::tr("Any %1 is thrown").arg(type(Text::tr("exception")));
    case Kind::Lock: break;
    }
    return Text::tr("The lock of any %1 changes").arg(type(Text::tr("object")));
}

std::vector<BreakpointForm> breakpointForms() {
    using enum Breakpoint::Kind;
    const QString anyClass = Text::tr("Class, or any");
    return {{Line, Text::tr("Line"), Text::tr("File.java:line")},
            {Bytecode, Text::tr("Bytecode"), Text::tr("Class.method:pc")},
            {FieldWrite, Text::tr("Field write"), Text::tr("Class.field")},
            {Load, Text::tr("Class loaded"), anyClass},
            {Initialization, Text::tr("Class initialized"), anyClass},
            {Allocation, Text::tr("Allocation"), anyClass},
            {Collection, Text::tr("Collection"), {}},
            {Exception, Text::tr("Exception"), anyClass},
            {Lock, Text::tr("Lock change"), anyClass}};
}

} // namespace jvmscope
