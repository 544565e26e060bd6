#include "model/lessons/Lesson.h"

#include "model/Examples.h"
#include "model/Files.h"
#include "model/PortableOptions.h"
#include "model/Text.h"
#include "model/lessons/Answers.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStringDecoder>

namespace jvmscope {
namespace {

QRegularExpression localeEnding() {
    return QRegularExpression(R"(\.[a-z]{2,3}_[A-Z]{2}(?=\.(?i)md$))");
}

class LessonParser {
public:
    explicit LessonParser(const QString& path) : m_lesson{.path = path} {}

    Result<Lesson> parse(const QString& text) {
        static const QRegularExpression lineEnd("\r\n|\r|\n");
        int number = 0;
        for (const QString& line : text.split(lineEnd)) {
            ++number;
            if (const auto taken = take(line); !taken)
                return refusal(
                    Text::tr("%1, line %2: %3").arg(m_lesson.path, digits(number), toText(taken.error().message)));
        }
        if (m_lesson.title.isEmpty() || m_lesson.stops.empty())
            return refusal(Text::tr("%1 is not a lesson: it needs a # title and a ## stop.").arg(m_lesson.path));
        m_lesson.summary = m_lesson.summary.simplified();
        return m_lesson;
    }

private:
    LessonStop* stop() { return m_lesson.stops.empty() ? nullptr : &m_lesson.stops.back(); }
    Prediction* prediction() { return stop() && stop()->prediction ? &*stop()->prediction : nullptr; }
    Cue& cue() { return prediction() ? prediction()->cue : stop() ? stop()->cue : m_firstCue; }
    QString& prose() { return prediction() ? prediction()->explanation : stop() ? stop()->text : m_lesson.summary; }

    Result<void> take(const QString& line) {
        // As in CommonMark, up to three spaces may stand before a mark.
        static const QRegularExpression fence("^ {0,3}(```|~~~)");
        static const QRegularExpression marked(R"((*UCP)^ {0,3}(#{1,2}(?=\s)|>)\s*(.*?)(?:\s+#+)?\s*$)");
        static const QRegularExpression setting(R"((*UCP)^ {0,3}[-*+]\s+([A-Za-z]+)\s*[:：]\s*(.*?)\s*$)");
        if (line.contains(fence))
            m_isInCode = !m_isInCode;
        const auto block = marked.match(line);
        const QString mark = block.captured(1);
        const auto match = setting.match(line);
        if (m_isInCode)
            prose() += line + '\n';
        else if (mark == "#" && m_lesson.title.isEmpty())
            m_lesson.title = block.captured(2);
        else if (mark == "##")
            beginStop(block.captured(2));
        else if (mark == ">" && stop())
            return ask(block.captured(2));
        else if (match.hasMatch() && prose().isEmpty())
            return set(match.captured(1).toLower(), match.captured(2));
        else if (!prose().isEmpty() || !line.trimmed().isEmpty())
            prose() += line + '\n';
        return {};
    }

    void beginStop(const QString& title) {
        Cue next = cue();
        next.selected.clear();
        m_lesson.stops.push_back({.title = title, .cue = std::move(next)});
    }

    Result<void> ask(const QString& question) {
        if (!prediction())
            stop()->prediction = Prediction{.cue = stop()->cue};
        if (!prediction()->explanation.isEmpty())
            return refusal(Text::tr("a stop can ask only one question"));
        prediction()->question += question + '\n';
        return {};
    }

    Result<void> set(const QString& name, const QString& value) {
        if (name == "topic" && !stop())
            m_lesson.topic = value;
        else if (name == "program" && !prediction())
            return setProgram(value);
        else if (name == "options" && !prediction())
            return launchWithOptions(cue().options = QProcess::splitCommand(value), {}).map([](const Launch&) {});
        else if (name == "at")
            cue().place = value;
        else if (name == "show") // Markdown editors write \* for an asterisk.
            return parseArrangement(QString(value).remove('\\')).map([this](const Arrangement& layout) {
                cue().layout = layout;
            });
        else if (name == "select")
            cue().selected = value;
        else if (name == "choices" && prediction())
            prediction()->choices = value.split(QRegularExpression(R"(\s*\|\s*)"), Qt::SkipEmptyParts);
        else if (name == "answer" && prediction())
            return checkReading(prediction()->reading = value);
        else
            return refusal(Text::tr("“%1” is not a setting that can stand here").arg(name));
        return {};
    }

    /// A program may read its own folder, so it has to lie with the lesson.
    Result<void> setProgram(const QString& name) {
        const QDir folder = QFileInfo(m_lesson.path).dir();
        const QString path = QFileInfo(folder.filePath(name)).canonicalFilePath();
        const bool isBeside =
            QFileInfo::exists(path) && path.startsWith(QDir::cleanPath(folder.canonicalPath() + "/x").chopped(1));
        if (!isBeside && !findExample(name))
            return refusal(Text::tr("“%1” is neither an example nor a file in the lesson’s folder").arg(name));
        cue() = {.program = isBeside ? path : name, .layout = cue().layout};
        return {};
    }

    Lesson m_lesson;
    Cue m_firstCue;
    bool m_isInCode = false;
};

Result<Lesson> parseLessonFile(const QString& path) {
    constexpr qint64 longestLesson = 1 << 20;
    return readWholeFile(path, longestLesson).and_then([&](const QByteArray& bytes) -> Result<Lesson> {
        QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
        const QString text = decoder(bytes);
        if (decoder.hasError())
            return refusal(Text::tr("%1 is not UTF-8. Save it in that encoding.").arg(path));
        return LessonParser(path).parse(text);
    });
}

Result<Lesson> checkedLesson(Lesson lesson) {
    for (const LessonStop& stop : lesson.stops) {
        if (stop.cue.program.isEmpty())
            return refusal(Text::tr("%1 needs “- program:” under its title.").arg(lesson.path));
        if (stop.prediction && stop.prediction->reading.isEmpty())
            return refusal(Text::tr("%1: the question of “%2” needs “- answer:”.").arg(lesson.path, stop.title));
    }
    return lesson;
}

/// A translation gives words only, so the settings are written once.
Result<Lesson> translatedLesson(Lesson lesson, const Lesson& words) {
    const auto asks = [](const LessonStop& stop) { return stop.prediction.has_value(); };
    if (!std::ranges::equal(lesson.stops, words.stops, {}, asks, asks))
        return refusal(Text::tr("%1 must have the same stops and questions as %2.").arg(words.path, lesson.path));
    lesson.title = words.title;
    lesson.summary = words.summary;
    lesson.topic = words.topic.isEmpty() ? lesson.topic : words.topic;
    for (std::size_t index = 0; index < lesson.stops.size(); ++index) {
        LessonStop& stop = lesson.stops[index];
        const LessonStop& other = words.stops[index];
        stop.title = other.title;
        stop.text = other.text;
        if (stop.prediction) {
            stop.prediction->question = other.prediction->question;
            stop.prediction->explanation = other.prediction->explanation;
        }
    }
    return lesson;
}

} // namespace

Result<Launch> Cue::launch(const Launch& user) const {
    return launchWithOptions(options, user).map([this](Launch launch) {
        if (QDir::isAbsolutePath(program))
            launch.paths << program;
        else
            launch.example = program;
        return launch;
    });
}

Result<Lesson> readLesson(const QString& path, const QLocale& locale) {
    const QString plain = QString(path).remove(localeEnding());
    const QString original = QFileInfo::exists(plain) ? plain : path;
    const QString translation =
        original != path ? path : QString(path).insert(path.lastIndexOf('.'), '.' + locale.name());
    return parseLessonFile(original).and_then(checkedLesson).and_then([&](const Lesson& lesson) -> Result<Lesson> {
        if (translation == original || !QFileInfo::exists(translation))
            return lesson;
        return parseLessonFile(translation).and_then([&](const Lesson& words) {
            return translatedLesson(lesson, words);
        });
    });
}

Result<void> checkPanels(const Lesson& lesson, QStringList known) {
    known.sort();
    for (const LessonStop& stop : lesson.stops)
        for (const Cue& cue : {stop.cue, stop.prediction ? stop.prediction->cue : Cue()})
            for (const QString& panel : cue.layout ? panelsOf(*cue.layout) : QStringList())
                if (!known.contains(panel))
                    return refusal(Text::tr("%1: “%2” shows “%3”, but the panels are: %4")
                                       .arg(lesson.path, stop.title, panel, known.join(", ")));
    return {};
}

QStringList bundledLessons() {
    QStringList paths;
    for (const QFileInfo& entry : QDir(":/examples/lessons").entryInfoList({"*.md"}, QDir::Files, QDir::Name))
        if (!entry.fileName().contains(localeEnding()))
            paths << entry.filePath();
    return paths;
}

} // namespace jvmscope
