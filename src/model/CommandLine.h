#pragma once

#include "model/Launch.h"

#include <QHash>
#include <span>

namespace jvmscope {

inline constexpr int exitFailure = 1;
inline constexpr int exitWrongCall = 2;

struct Invocation {
    Launch launch;
    QStringList operands;        ///< Of a subcommand that takes a list.
    QHash<QString, QString> own; ///< The subcommand's own options, by name. A flag has an empty value.
};

struct OptionHelp {
    const char* name;
    const char* value; ///< Null for a flag.
    const char* meaning;
};

struct Subcommand {
    enum class Operands : std::uint8_t {
        Target, ///< TARGET and the program's arguments, which end the options.
        List,   ///< At least one.
        Any,
    };

    const char* name;
    const char* usage; ///< What follows the name.
    const char* summary;
    Operands operands;
    std::vector<OptionHelp> ownOptions;
    int (*run)(const Invocation& invocation);
    bool forLecture = false; ///< The settings start from Launch::forLecture.
};

/// Reads what follows the subcommand's name. An error is a wrong call. --help ends the reading, and is put in `own`.
Result<Invocation> parseCommandLine(const Subcommand& subcommand, const QStringList& words);

/// That of --language, else the system's. Also of a wrong call, so that it can be refused in that language.
QString languageAskedIn(const Subcommand& subcommand, QStringList words);

QString helpOn(const Subcommand& subcommand);

/// Prints "jvmscope: " and the message on the standard error, and gives the status back.
int complain(const Error& error, int status = exitFailure);
int complain(const QString& message, int status = exitFailure);

} // namespace jvmscope
