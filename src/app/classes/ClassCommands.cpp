// layout, methods and verify: the subcommands that answer a question about each of a list of classes, and run nothing.

#include "app/Subcommands.h"
#include "app/classes/ClassReports.h"
#include "classfile/ModifiedUtf8.h"
#include "linker/Catalog.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTextStream>

namespace jvmscope {
namespace {

struct ClassQuestion {
    Result<const Class*, Catalog::Refusal> (Catalog::*find)(std::string_view name);
    LinkerOptions::Verify verify;
    QJsonObject (*json)(const ReportSubject& subject);
    QString (*text)(const ReportSubject& subject);
};

Result<QStringList> readClassList(const QString& path) {
    constexpr qint64 sizeLimit = 16 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return refusal(Text::tr("cannot read the list of classes %1: %2").arg(path, file.errorString()));
    const QByteArray bytes = file.read(sizeLimit + 1);
    if (bytes.size() > sizeLimit)
        return refusal(Text::tr("the list of classes %1 is larger than %2").arg(path, byteCount(sizeLimit)));
    QStringList names;
    for (const QString& line : QTextStream(bytes).readAll().split(QRegularExpression("[\r\n]"))) {
        if (const QString name = line.trimmed(); !name.isEmpty())
            names << name;
    }
    return names;
}

Result<QStringList> expandClassLists(const QStringList& operands) {
    QStringList names;
    for (const QString& operand : operands) {
        Result<QStringList> listed = operand.startsWith('@') ? readClassList(operand.mid(1)) : QStringList{operand};
        if (!listed)
            return listed;
        names << *listed;
    }
    return names;
}

struct ClassOperand {
    std::string name; ///< In internal form.
    std::uint32_t length = 0;
};

/// As after `new`, int[10] has ten ints and String[2][] has two arrays. Later lengths are those of other objects.
Result<ClassOperand, Catalog::Refusal> parseClassOperand(const QString& text) {
    static const QRegularExpression arrayForm(R"(^([^\[]+)\[(-?[0-9]*)\]((?:\[[0-9]*\]){0,254})$)");
    const QRegularExpressionMatch match = arrayForm.match(text);
    if (!match.hasMatch())
        return ClassOperand{toInternalName(encodeModifiedUtf8(text.toStdU16String()))};
    const QString length = match.captured(2);
    if (length.startsWith('-'))
        return tl::unexpected(Catalog::Refusal{"java.lang.NegativeArraySizeException", length.toStdString()});
    bool fitsInt = true;
    const int count = length.isEmpty() ? 0 : length.toInt(&fitsInt);
    if (!fitsInt)
        return tl::unexpected(Catalog::Refusal{"java.lang.OutOfMemoryError", "Requested array size exceeds VM limit"});
    const QString dimensions = QString("[]").repeated(1 + match.captured(3).count('['));
    return ClassOperand{internalName(match.captured(1) + dimensions), static_cast<std::uint32_t>(count)};
}

Result<std::unique_ptr<Catalog>> openCatalog(const Launch& launch, LinkerOptions::Verify verify) {
    return launch.findJdk().and_then([&](const Jdk& jdk) {
        std::vector<std::filesystem::path> roots = launch.options.classPath;
        if (roots.empty())
            roots.emplace_back(".");
        ClassPath classPath(roots, jdk.release);
        for (const Error& problem : classPath.problems())
            complain(problem);
        const LinkerOptions options{launch.profile.value_or(profileForJdk(jdk.release)),
                                    launch.options.verify ? verify : LinkerOptions::Verify::None};
        return Catalog::create(jdk, std::move(classPath), options, launch.options.enablePreview);
    });
}

Result<ReportSubject, Catalog::Refusal> findSubject(Catalog& catalog, const ClassQuestion& question,
                                                    const QString& name) {
    return parseClassOperand(name).and_then([&](const ClassOperand& operand) {
        return (catalog.*question.find)(operand.name).map([&](const Class* type) {
            return ReportSubject{*type, catalog.linker().profile(), name, operand.length};
        });
    });
}

QString refusalText(const QString& name, const Catalog::Refusal& refused) {
    QString text = printable(name) + ": " + toText(refused.error) + ": " + printable(toText(refused.message));
    if (refused.error == "java.lang.NoClassDefFoundError")
        text += Text::tr(". Give a binary name, such as java.util.Map$Entry, and its folder or jar with -cp.");
    return text;
}

int answerForEachClass(const ClassQuestion& question, const Invocation& invocation) {
    const Result<QStringList> names = expandClassLists(invocation.operands);
    if (!names)
        return complain(names.error(), exitWrongCall);
    const auto catalog = openCatalog(invocation.launch, question.verify);
    if (!catalog)
        return complain(catalog.error());

    QTextStream output(stdout);
    int status = 0;
    for (const QString& name : *names) {
        const auto subject = findSubject(**catalog, question, name);
        if (!subject)
            status = exitFailure;
        if (invocation.own.contains("--json")) {
            QJsonObject answer = subject ? question.json(*subject)
                                         : QJsonObject{{"error", toText(subject.error().error)},
                                                       {"message", toText(subject.error().message)}};
            answer["class"] = name;
            output << QJsonDocument(answer).toJson(QJsonDocument::Compact) << '\n';
        } else if (subject) {
            output << question.text(*subject);
        } else {
            output.flush();
            complain(refusalText(name, subject.error()));
        }
    }
    output.flush();
    return output.status() == QTextStream::Ok ? status : complain(Text::tr("cannot write to the standard output"));
}

template <const ClassQuestion& question>
Subcommand classSubcommand(const char* name, const char* summary) {
    return {name,
            "[OPTIONS] CLASS...|@FILE",
            summary,
            Subcommand::Operands::List,
            {{"--json", nullptr, "Print one JSON object a line, a line a class"}},
            [](const Invocation& invocation) { return answerForEachClass(question, invocation); }};
}

constexpr ClassQuestion layoutQuestion{&Catalog::load, LinkerOptions::Verify::None, layoutJson, layoutText};
constexpr ClassQuestion methodsQuestion{&Catalog::link, LinkerOptions::Verify::Untrusted, methodsJson, methodsText};
constexpr ClassQuestion verifyQuestion{
    &Catalog::link, LinkerOptions::Verify::All,
    [](const ReportSubject&) { return QJsonObject{{"error", QJsonValue::Null}}; },
    [](const ReportSubject& subject) { return Text::tr("%1: ok").arg(printable(subject.name)) + '\n'; }};

} // namespace

Subcommand layoutCommand() {
    return classSubcommand<layoutQuestion>("layout",
                                           "Prints where an object's fields lie. CLASS may be an array: int[10].");
}

Subcommand methodsCommand() {
    return classSubcommand<methodsQuestion>("methods", "Prints virtual and interface method tables.");
}

Subcommand verifyCommand() {
    return classSubcommand<verifyQuestion>("verify", "Loads, verifies and links, the JDK's classes too; runs nothing.");
}

} // namespace jvmscope
