#include "model/scenes/SavedScene.h"

#include "model/Arrangement.h"
#include "model/Files.h"
#include "model/PortableOptions.h"
#include "model/Text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace jvmscope {
namespace {

constexpr QLatin1String sceneFormat("jvmscope scene");

/// In the order of Breakpoint::Kind.
QStringList breakpointKindWords() {
    return {"line",       "bytecode",   "field-write", "load", "initialization",
            "allocation", "collection", "exception",   "lock"};
}

template <typename Range, typename Convert>
QJsonArray jsonList(const Range& range, const Convert& convert) {
    QJsonArray list;
    for (const auto& each : range)
        list << convert(each);
    return list;
}

QString checksumOf(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

QJsonArray jsonOfFiles(const FileSet& files) {
    return jsonList(files.keys(), [&](const QString& path) {
        return QJsonObject{{"path", path},
                           {"sha256", checksumOf(files[path])},
                           {"base64", QString::fromLatin1(files[path].toBase64())}};
    });
}

QJsonObject jsonOfStages(const QMap<QString, std::size_t>& stages) {
    QJsonObject json;
    for (const auto& [diagram, stage] : stages.asKeyValueRange())
        json[diagram] = static_cast<qint64>(stage) + 1;
    return json;
}

QJsonObject jsonOfSpot(const Spot& spot) {
    return {{"step", static_cast<qint64>(raw(spot.step))},
            {"class", spot.className},
            {"line", qint64{spot.line}},
            {"visits", static_cast<qint64>(spot.visits)}};
}

QJsonObject jsonOfScene(const SavedScene& scene) {
    const auto bookmark = [](const Bookmark& each) {
        return QJsonObject{{"at", jsonOfSpot(each.spot)}, {"note", each.note}};
    };
    const auto breakpoint = [](const Breakpoint& each) {
        return QJsonObject{{"kind", breakpointKindWords().at(raw(each.kind))},
                           {"name", each.name},
                           {"member", each.member},
                           {"descriptor", each.descriptor},
                           {"number", qint64{each.number}},
                           {"disabled", !each.isEnabled}};
    };
    const auto act = [](const Intervention& each) {
        return QJsonObject{{"kind", each.thread ? "turn" : "collection"},
                           {"at", jsonOfSpot(each.spot)},
                           {"thread", each.thread.value_or("")}};
    };
    return {{"format", sceneFormat},
            {"version", SavedScene::formatVersion},
            {"program", QJsonObject{{"main", scene.mainClass},
                                    {"encoding", scene.encoding},
                                    {"classes", jsonOfFiles(scene.classes)},
                                    {"sources", jsonOfFiles(scene.sources)},
                                    {"data", jsonOfFiles(scene.data)}}},
            {"run", QJsonObject{{"jdk", scene.jdkRelease},
                                {"options", QJsonArray::fromStringList(scene.options)},
                                {"input", QJsonArray::fromStringList(scene.input)},
                                {"inputEnded", scene.inputEnded},
                                {"acts", jsonList(scene.interventions, act)},
                                {"position", jsonOfSpot(scene.position)}}},
            {"bookmarks", jsonList(scene.bookmarks, bookmark)},
            {"breakpoints", jsonList(scene.breakpoints, breakpoint)},
            {"view", QJsonObject{{"layout", scene.layout},
                                 {"class", scene.selectedClass},
                                 {"object", static_cast<qint64>(raw(scene.selectedObject))},
                                 {"staticType", scene.seenAs},
                                 {"columns", QJsonArray::fromStringList(scene.columns)},
                                 {"stages", jsonOfStages(scene.stages)}}}};
}

/// Under a scene's own folder on any system.
bool staysInside(const QString& path) {
    static const QRegularExpression escape(R"((^|/)\.{0,2}(/|$)|[\\:\x00-\x1f])");
    return !path.contains(escape);
}

/// Members that it does not know are skipped, and those that are missing have their default, so that the format can
/// grow within one version. It keeps the first fault that it meets.
class SceneDecoder {
public:
    Result<SavedScene> decode(const QJsonObject& root) {
        const QJsonObject program = object(root, "program");
        const QJsonObject run = object(root, "run");
        const QJsonObject view = object(root, "view");
        SavedScene scene{.mainClass = text(program, "main"),
                         .classes = files(program, "classes", ".class"),
                         .sources = files(program, "sources", ""),
                         .data = files(program, "data", ""),
                         .encoding = text(program, "encoding", "UTF-8"),
                         .options = texts(run, "options"),
                         .jdkRelease = number<std::uint16_t>(run, "jdk"),
                         .input = texts(run, "input"),
                         .inputEnded = member(run, "inputEnded", QJsonValue::Bool).toBool(),
                         .position = spot(run, "position"),
                         .layout = text(view, "layout"),
                         .selectedClass = text(view, "class"),
                         .selectedObject = ObjectNumber{number<std::uint32_t>(view, "object")},
                         .seenAs = text(view, "staticType"),
                         .columns = texts(view, "columns"),
                         .stages = stages(object(view, "stages"))};
        constexpr qsizetype mostColumns = 1000;
        requireKind(scene.columns.size() <= mostColumns, "columns");
        for (const QJsonValue& each : list(run, "acts", QJsonValue::Object))
            scene.interventions.push_back(act(each.toObject()));
        for (const QJsonValue& each : list(root, "bookmarks", QJsonValue::Object))
            scene.bookmarks.push_back({spot(each.toObject(), "at"), text(each.toObject(), "note")});
        for (const QJsonValue& each : list(root, "breakpoints", QJsonValue::Object))
            addBreakpoint(scene, each.toObject());
        require(!scene.classes.isEmpty(), Text::tr("it holds no classes"));
        requireValid(launchWithOptions(scene.options, {}));
        if (!scene.layout.isEmpty())
            requireValid(parseArrangement(scene.layout));
        if (!m_fault.isEmpty())
            return refusal(m_fault);
        return scene;
    }

private:
    void require(bool holds, const QString& fault) {
        if (!holds && m_fault.isEmpty())
            m_fault = fault;
    }

    void requireKind(bool holds, const char* name) {
        require(holds, Text::tr("“%1” has a value of the wrong kind").arg(name));
    }

    template <typename Value>
    void requireValid(const Result<Value>& result) {
        if (!result)
            require(false, toText(result.error().message));
    }

    QJsonValue member(const QJsonObject& owner, const char* name, QJsonValue::Type type) {
        QJsonValue value = owner[QLatin1String(name)];
        requireKind(value.isUndefined() || value.type() == type, name);
        return value;
    }

    QJsonObject object(const QJsonObject& owner, const char* name) {
        return member(owner, name, QJsonValue::Object).toObject();
    }

    QString text(const QJsonObject& owner, const char* name, const QString& usual = {}) {
        return member(owner, name, QJsonValue::String).toString(usual);
    }

    template <typename Number>
    Number number(const QJsonObject& owner, const char* name) {
        const QJsonValue value = member(owner, name, QJsonValue::Double);
        const qint64 whole = value.isUndefined() ? 0 : value.toInteger(-1);
        requireKind(std::in_range<Number>(whole), name);
        return static_cast<Number>(whole);
    }

    std::vector<QJsonValue> list(const QJsonObject& owner, const char* name, QJsonValue::Type type) {
        std::vector<QJsonValue> values;
        for (const auto& each : member(owner, name, QJsonValue::Array).toArray())
            requireKind(values.emplace_back(each).type() == type, name);
        return values;
    }

    QStringList texts(const QJsonObject& owner, const char* name) {
        QStringList all;
        for (const QJsonValue& each : list(owner, name, QJsonValue::String))
            all << each.toString();
        return all;
    }

    QMap<QString, std::size_t> stages(const QJsonObject& json) {
        QMap<QString, std::size_t> all;
        for (auto each = json.begin(); each != json.end(); ++each) {
            requireKind(each->toInt() > 0, "stages");
            all[each.key()] = static_cast<std::size_t>(each->toInt() - 1);
        }
        return all;
    }

    Spot spot(const QJsonObject& owner, const char* name) {
        const QJsonObject json = object(owner, name);
        return {Step{number<std::uint64_t>(json, "step")}, text(json, "class"), number<std::uint32_t>(json, "line"),
                number<std::uint64_t>(json, "visits")};
    }

    Intervention act(const QJsonObject& json) {
        const QString kind = text(json, "kind");
        requireKind(kind == "turn" || kind == "collection", "kind");
        return {spot(json, "at"), kind == "turn" ? std::optional(text(json, "thread")) : std::nullopt};
    }

    /// The run is the same without a breakpoint of a later kind.
    void addBreakpoint(SavedScene& scene, const QJsonObject& json) {
        if (const qsizetype kind = breakpointKindWords().indexOf(text(json, "kind")); kind >= 0)
            scene.breakpoints.push_back({static_cast<Breakpoint::Kind>(kind), text(json, "name"), text(json, "member"),
                                         text(json, "descriptor"), number<std::uint32_t>(json, "number"),
                                         !member(json, "disabled", QJsonValue::Bool).toBool()});
    }

    FileSet files(const QJsonObject& owner, const char* name, const char* ending) {
        FileSet all;
        for (const QJsonValue& each : list(owner, name, QJsonValue::Object)) {
            const QString path = text(each.toObject(), "path");
            all[path] = QByteArray::fromBase64(text(each.toObject(), "base64").toLatin1());
            require(staysInside(path) && path.endsWith(ending), Text::tr("it may not hold a file “%1”").arg(path));
            require(checksumOf(all[path]) == text(each.toObject(), "sha256"),
                    Text::tr("%1 does not match its checksum").arg(path));
        }
        return all;
    }

    QString m_fault;
};

} // namespace

Result<void> writeScene(const SavedScene& scene, const QString& path) {
    for (const QString& word : scene.options) {
        const QString value = word.startsWith("-D") ? word.section('=', 1) : word;
        if (value.size() > 1 && QDir::isAbsolutePath(value))
            return refusal(Text::tr("A scene holds no absolute path. Change “%1” under Run > Machine.").arg(word));
    }
    const QJsonObject json = jsonOfScene(scene);
    const QByteArray bytes = QJsonDocument(json).toJson();
    if (bytes.size() > SavedScene::largestFile)
        return refusal(Text::tr("A scene holds at most %1.").arg(byteCount(SavedScene::largestFile)));
    if (const auto readable = SceneDecoder().decode(json); !readable)
        return refusal(Text::tr("The scene cannot be saved: %1.").arg(toText(readable.error().message)));
    return replaceFile(path, bytes);
}

Result<SavedScene> readScene(const QString& path) {
    const auto damaged = [&path](const QString& cause) {
        return refusal(Text::tr("The scene %1 is damaged: %2. Ask for a new copy.").arg(path, cause));
    };
    return readWholeFile(path, SavedScene::largestFile).and_then([&](const QByteArray& bytes) -> Result<SavedScene> {
        QJsonParseError error;
        const QJsonObject root = QJsonDocument::fromJson(bytes, &error).object();
        if (error.error != QJsonParseError::NoError)
            return damaged(Text::tr("%1 at byte %2").arg(error.errorString(), digits(error.offset)));
        const int version = root["version"].toInt();
        if (root["format"] != sceneFormat || version < 1)
            return refusal(Text::tr("%1 is not a scene.").arg(path));
        if (version > SavedScene::formatVersion)
            return refusal(Text::tr("The scene %1 has format %2, and this jvmscope reads up to %3. Use a newer one.")
                               .arg(path, digits(version), digits(SavedScene::formatVersion)));
        auto scene = SceneDecoder().decode(root);
        return scene ? std::move(scene) : damaged(toText(scene.error().message));
    });
}

QStringList describeScene(const SavedScene& scene) {
    QStringList lines{
        Text::tr("Position: step %1 on JDK %2").arg(digits(scene.position.step), digits(scene.jdkRelease)),
        Text::tr("Options: %1").arg(scene.options.join(' ')),
        Text::tr("Panels: %1").arg(parseArrangement(scene.layout).map(panelsOf).value_or(QStringList()).join(", "))};
    for (const QString& piece : scene.input)
        lines << Text::tr("Input: %1").arg(piece.trimmed());
    for (const auto& [spot, thread] : scene.interventions)
        lines << (thread ? Text::tr("Turn for %1 at step %2").arg(*thread, digits(spot.step))
                         : Text::tr("Collection at step %1").arg(digits(spot.step)));
    for (const Bookmark& each : scene.bookmarks)
        lines << Text::tr("Bookmark at step %1: %2").arg(digits(each.spot.step), each.note);
    for (const Breakpoint& each : scene.breakpoints)
        lines << Text::tr("Breakpoint: %1").arg(each.text());
    for (const FileSet* files : {&scene.data, &scene.sources, &scene.classes})
        for (const auto& [path, bytes] : files->asKeyValueRange())
            lines << Text::tr("File: %1 (%2)").arg(path, byteCount(static_cast<std::uint64_t>(bytes.size())));
    return lines;
}

} // namespace jvmscope
