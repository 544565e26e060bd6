#pragma once

#include "model/Arrangement.h"
#include "model/Launch.h"

#include <QLocale>

namespace jvmscope {

/// What the window shows at one point of a lesson. It is complete, so stops can be visited in any order.
struct Cue {
    QString program; ///< The name of an example, or an absolute path.
    QStringList options;
    QString place = "0";
    std::optional<Arrangement> layout;
    QString selected;

    Result<Launch> launch(const Launch& user) const;
    bool hasSameRunAs(const Cue& other) const { return program == other.program && options == other.options; }
};

/// A question that the machine answers.
struct Prediction {
    QString question;
    QStringList choices; ///< Without any, the student types.
    QString reading;     ///< What to read from the machine: "size Cat".
    Cue cue;             ///< Where to read it.
    QString explanation; ///< Markdown, in which {answer} stands for the answer.
};

struct LessonStop {
    QString title;
    QString text; ///< Markdown.
    Cue cue;
    std::optional<Prediction> prediction;
};

/// docs/lessons.md gives the format.
struct Lesson {
    QString path;
    QString title;
    QString summary;
    QString topic;
    std::vector<LessonStop> stops;
};

/// NAME.md, with the words of NAME.LOCALE.md if that lies beside it. An error names the file and the line.
Result<Lesson> readLesson(const QString& path, const QLocale& locale = {});

/// Fails if a stop shows a panel that is not among these.
Result<void> checkPanels(const Lesson& lesson, QStringList known);

/// The paths of those in examples/lessons, in the order of a course.
QStringList bundledLessons();

} // namespace jvmscope
