#pragma once

#include "model/program/Program.h"

namespace jvmscope {

/// A program of examples/, bundled as a resource. Its first line is a comment that gives its title.
struct Example {
    QString name;
    QString title;
    std::uint32_t stopLine = 0;     ///< The line marked "look here", where the window shows it first.
    std::uint32_t stepsFurther = 0; ///< From the start of that line: the N of "look here +N".
    QStringList options;            ///< Of the line "// options:": the heap and the seed that it needs.
};

/// By title.
const std::vector<Example>& examples();
const Example* findExample(const QString& name);

/// An example's comments explain what will happen, which a lesson wants the student to predict.
enum class Comments : std::uint8_t { Kept, Blanked };

Result<Program> openExample(const QString& name, OpenOptions options, Comments comments);

} // namespace jvmscope
